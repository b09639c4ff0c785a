export type { SkillOptions } from './instructions.js';
export { SKILL_FILES, type SkillAgent, type SkillEdit, withSkill } from './skill-files.js';
