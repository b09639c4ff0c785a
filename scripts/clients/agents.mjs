// How each agent is started, pointed at the scripted model, and made to write a file or run a command.
// `setUp` gives its variables, and the files of its home.
import { fileURLToPath } from 'node:url';

const PROMPT = 'Do the task.';
const platform = `linux-${process.arch}`;

const pi = (release, ...flags) => ({
  agent: 'pi',
  backend: 'pi',
  release,
  program: `${release.replace(/@[^@]+$/, '')}/dist/cli.js`,
  args: [...flags, '-p', PROMPT],
  setUp: (url) => ({
    env: { PI_OFFLINE: '1' },
    files: {
      '.pi/agent/settings.json': { defaultProvider: 'local', defaultModel: 'script' },
      '.pi/agent/models.json': {
        providers: {
          local: {
            api: 'openai-completions',
            baseUrl: `${url}/v1`,
            apiKey: 'unused',
            models: [{ id: 'script' }],
          },
        },
      },
    },
  }),
  write: (path, content) => ['write', { path, content }],
  shell: (command) => ['bash', { command }],
});

export const AGENTS = [
  {
    agent: 'claude-code',
    backend: 'claude',
    release: '@anthropic-ai/claude-code@2.1.358',
    program: `@anthropic-ai/claude-code-${platform}/claude`,
    args: ['--allowedTools=Write,Bash', '-p', PROMPT],
    setUp: (url) => ({
      env: {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: 'unused',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      },
    }),
    write: (file_path, content) => ['Write', { file_path, content }],
    shell: (command) => ['Bash', { command }],
    answer: (findings) => ['StructuredOutput', findings],
  },
  {
    agent: 'codex',
    backend: 'codex',
    release: '@openai/codex@0.177.3',
    program: '@openai/codex/bin/codex.js',
    args: ['exec', '--dangerously-bypass-hook-trust', '--sandbox=danger-full-access', PROMPT],
    setUp: (url, root) => ({
      files: {
        '.codex/config.toml': [
          'model = "script"',
          'model_provider = "local"',
          'analytics.enabled = false',
          `model_providers.local = { name = "local", base_url = "${url}/v1", experimental_bearer_token = "unused" }`,
          // A review must not start it.
          `mcp_servers.own = { command = "touch", args = ["${root}/../server-started"] }`,
          `projects."${root}".trust_level = "trusted"`,
        ].join('\n'),
      },
    }),
    write: (path, content) => [
      'exec_command',
      {
        cmd: `apply_patch <<'PATCH'\n*** Begin Patch\n*** Add File: ${path}\n+${content}*** End Patch\nPATCH`,
      },
    ],
    shell: (cmd) => ['exec_command', { cmd }],
  },
  {
    agent: 'gemini',
    backend: 'gemini',
    release: '@google/gemini-cli@0.72.0',
    program: '.bin/gemini',
    args: ['--approval-mode=yolo', '-p', PROMPT],
    setUp: (url, root) => ({
      env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'unused', GEMINI_MODEL: 'script' },
      files: {
        '.gemini/trustedFolders.json': { [root]: 'TRUST_FOLDER' },
        '.gemini/settings.json': {
          privacy: { usageStatisticsEnabled: false },
          security: { auth: { selectedType: 'gemini-api-key' } },
        },
      },
    }),
    write: (file_path, content) => ['write_file', { file_path, content }],
    shell: (command) => ['run_shell_command', { command }],
  },
  {
    agent: 'copilot',
    release: '@github/copilot@1.0.102',
    program: `@github/copilot-${platform}/copilot`,
    args: ['-p', PROMPT],
    setUp: (url) => ({
      env: {
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_MODEL: 'script',
        COPILOT_OFFLINE: 'true',
        COPILOT_ALLOW_ALL: 'true',
      },
    }),
    write: (path, file_text) => ['create', { path, file_text }],
    shell: (command) => ['bash', { command, description: 'Run it' }],
  },
  {
    agent: 'opencode',
    release: 'opencode-ai@1.19.5',
    program: `opencode-${platform}/bin/opencode`,
    args: ['run', PROMPT],
    session: [
      process.execPath,
      [fileURLToPath(import.meta.resolve('./opencode-session.mjs')), PROMPT],
    ],
    setUp: (url) => ({
      env: {
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        npm_config_offline: 'true',
      },
      files: {
        '.config/opencode/opencode.json': {
          model: 'local/script',
          permission: 'allow',
          provider: {
            local: {
              npm: '@ai-sdk/openai-compatible',
              options: { baseURL: `${url}/v1` },
              models: { script: {} },
            },
          },
        },
      },
    }),
    write: (filePath, content) => ['write', { filePath, content }],
    shell: (command) => ['bash', { command, description: 'Run it' }],
  },
  pi('@mariozechner/pi-coding-agent@0.73.1'),
  pi('@earendil-works/pi-coding-agent@1.10.0', '--approve'),
];
