import { maskSecrets } from './secrets.js';

const SETTINGS_FILE =
  /\.(?:ya?ml|ini|cfg|conf|cnf|properties|toml|env)(?:\.(?:example|sample|dist|local))?$/i;
const NAME = String.raw`[\w.-]{0,100}(?:pass(?:word|wd|phrase)|[_.-](?:pass|pwd)|secret|token|(?:api|access|private|secret)[_.-]?key)`;
// A value that starts with one of these refers to a secret, or opens a structure.
const NOT_A_VALUE = String.raw`(?![\s"'$&*!|>{[#%])`;
// It ends at its closing quote, a comment or the end of the line.
const VALUE = String.raw`(?:(?!\2[ \t]{0,40}(?:$|[ \t]#)).){6,}`;
const SETTING = new RegExp(
  String.raw`^(\uFEFF?[ \t#;-]{0,100}["']?${NAME}["']?[ \t]*[:=][ \t]*(["']?))${NOT_A_VALUE}${VALUE}`,
  'gim',
);

/**
 * A file with its secrets masked, and its lines where they were. In code, `password: word` names
 * a variable; in a settings file, it is the password.
 */
export function maskFile(path: string, text: string): string {
  return maskSecrets(SETTINGS_FILE.test(path) ? text.replace(SETTING, '$1[masked]') : text);
}
