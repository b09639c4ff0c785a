const MASK = '[masked]';

const TOKENS = [
  /gh[pousr]_[A-Za-z0-9]{20,}/,
  /github_pat_\w{20,}/,
  /gl(?:pat|dt|rt|ptt)-[\w-]{16,}/,
  /npm_[A-Za-z0-9]{30,}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}/,
  /AIza[\w-]{30,}/,
  /xox[abeprs]-[\w-]{10,}/,
  /[sr]k_(?:live|test)_\w{12,}/,
  /sk-(?=[\w-]{0,60}\d)[\w-]{20,}/,
  /SG\.[\w-]{16,}\.[\w-]{16,}/,
  /eyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]*/,
];
const SECRET_NAME = '(?:pass(?:word|wd|phrase)|secret|token|(?:api|access|private|secret)[_-]?key)';

/** Each pattern's first group is kept, and the rest of its match is the secret. */
const PATTERNS: readonly RegExp[] = [
  new RegExp(String.raw`\b()(?:${TOKENS.map(({ source }) => source).join('|')})`, 'g'),
  /(:\/\/[^\s:/@'"`]{0,100}:)[^\s/'"`]{1,200}(?=@)/g,
  /\b((?:Bearer|Basic) )(?=[\w+/=.~-]{0,60}[\d=])[\w+/=.~-]{12,}/g,
  // A quoted value in code or JSON; then a bare one in a URL, a flag or an environment file.
  new RegExp(
    `(${SECRET_NAME}["']?(?:: ?string)? ?(?::|={1,3}) ?["'\`])(?![$]{)[^\\s"'\`]{6,500}(?=["'\`]|$)`,
    'gi',
  ),
  new RegExp(`(${SECRET_NAME}=)(?![$[=>])[^\\s&"'\`;,(){}]{6,500}(?![^\\s&"'\`;,)}])`, 'gi'),
  // A line from the middle of a PEM key, seen without its header.
  /^([ \t'"]{0,40})(?=.{0,63}[a-z])(?=.{0,63}[A-Z])[A-Za-z0-9+/]{64}(?![A-Za-z0-9+/=])/gm,
];

const PRIVATE_KEY = /(-----BEGIN [A-Z ]*PRIVATE KEY-----)((?:(?:\s|\\[nr])*[A-Za-z0-9+/=]{16,})*)/g;

/** Replaces tokens, keys and passwords with a mark. Line numbers stay as they were. */
export function maskSecrets(text: string): string {
  const withoutKeys = text.replace(
    PRIVATE_KEY,
    (_, header: string, body: string) => header + body.replace(/\S+/g, MASK),
  );
  return PATTERNS.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), withoutKeys);
}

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
