import { undisguised } from './disguises.js';
import { LETTERS } from './letters.js';

const MASK = '[redacted]';

/** A full-length GitHub token. It needs no word boundary, since no name such as `highs_…` has this shape. */
const WHOLE_GITHUB_TOKEN = /gh[pousr]_(?=[A-Za-z]{0,35}\d)[A-Za-z\d]{36,}/;
/** Credentials that their own shape gives away. */
const TOKENS = [
  // An App's id and a JWT.
  /ghs_\d{1,12}_[\w.-]{20,}/,
  /gh[pousr]_[A-Za-z\d]{20,}/,
  /github_pat_\w{20,}/,
  /glpat-[\w-]{20,}/,
  /hf_[A-Za-z\d]{30,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /sk-(?:proj-|ant-)[\w-]{20,}|sk-[A-Za-z\d]{20,}/,
  /xox[abeprs]-[A-Za-z\d-]{10,}/,
  /AIza[\w-]{35}/,
  /npm_[A-Za-z\d]{36}/,
  /pypi-AgE[\w-]{30,}/,
  /nvapi-[\w-]{30,}/,
  /(?<!-)eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
];
const TOKEN = new RegExp(
  String.raw`${WHOLE_GITHUB_TOKEN.source}|(?:\b|(?<=\\[nrt]|\[\d{1,2}m))(?:${TOKENS.map((token) => token.source).join('|')})`,
  'g',
);
const TOKEN_CUE = /gh[pousr]_|github_pat_|glpat-|hf_|A[KS]IA|sk-|xox|AIza|npm_|pypi-|nvapi-|eyJ/;

/** The key's lines are matched by shape, so that a block without its last line is masked too. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[\s>]|\\[rn]){0,20}(?:[A-Za-z\d+/=]{16,}|(?:Proc-Type|DEK-Info): [\w,-]{1,80})){0,200}(?:(?:[\s>]|\\[rn]){0,20}[A-Za-z\d+/=]{0,15}(?:[\s>]|\\[rn]){0,20}-----END [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)?/g;
const URL_CREDENTIALS = /(:\/\/)(?:[^\s/:@[]{0,200}:[^\s/@]{1,400}|[\w-]{20,400})@/g;
const AUTHORIZATION =
  /\b(Bearer |Authorization\\?["']?: ?\\?["']?(?:Basic|token) )(?=[\w.~+/-]{0,60}[\d=_A-Z])[\w.~+/=-]{12,}/gi;
const SECRET_CUE = /key|secret|passw|token|sig=|signature=|credential|bearer|authorization/i;
const SECRET_SETTING =
  /((?:(?:api|access|secret|private|account)[_-]?key|secret|passw(?:or)?d|token|[?&]sig|-signature|-credential)(?:\\?["'])?(?: ?[=:] ?)(?:\\?["'])?)([^\s"'`\\&,;<>()[\]{}$*:]{6,})/gi;
const SECRET_FLAG = /(--(?:[a-z]{1,12}-)?(?:api[_-]key|token|password|secret) )([\w+/=.-]{8,})/g;
/** Parsers say `unexpected token: identifier` and code says `token=self.token`. */
const PLAIN_WORD = /^(?:[A-Za-z_.]{1,24}|[\d.]{1,12})$/;

/** Matches web addresses too, only to pass over them: a site's /home/ is nobody's directory. */
const HOME_DIRECTORY = new RegExp(
  String.raw`https?:\/\/[^\s"'<>()\\]+|((?:\/(?:home\d?|Users)\\?\/|\\home\\{1,2}))[${LETTERS}\d_][${LETTERS}\d_.@-]*`,
  'g',
);
const WINDOWS_HOME = new RegExp(
  String.raw`(:(?:\\{1,4}|\/)(?:Users|Documents and Settings)(?:\\{1,4}|\/))(?:[${LETTERS}\d_.~-]{1,40}(?: [${LETTERS}\d_.-]{1,40}){1,2}(?=\\)|[${LETTERS}\d_.~@-]+)`,
  'gi',
);
const HOME_CUE = /[\\/](?:home|users|documents and)/i;
const HOME_NAME = 'user';

function maskSecrets(text: string): string {
  let masked = text.replace(PRIVATE_KEY, MASK);
  if (TOKEN_CUE.test(masked)) masked = masked.replace(TOKEN, MASK);
  if (masked.includes('@')) masked = masked.replace(URL_CREDENTIALS, `$1${MASK}@`);
  if (!SECRET_CUE.test(masked)) return masked;
  return masked
    .replace(AUTHORIZATION, maskValue)
    .replace(SECRET_SETTING, maskValue)
    .replace(SECRET_FLAG, maskValue);
}

/** The text decoded and masked, where decoding shows a secret that masking it as it stands would not wholly hide. */
function maskedOnceDecoded(text: string): string | null {
  const plain = undisguised(text);
  if (plain === text) return null;
  const masked = maskSecrets(plain);
  return masked === plain || masked === undisguised(maskSecrets(text)) ? null : masked;
}

/** Masks credentials and the names of home directories, and leaves a string that any store can hold. */
export function redact(text: string): string {
  let masked = text.replaceAll('\0', '').toWellFormed().replace(PRIVATE_KEY, MASK);
  // Only a line that hides a secret loses its encoding.
  if (maskedOnceDecoded(masked) !== null)
    masked = masked.replace(/.+/g, (line) => maskedOnceDecoded(line) ?? line);
  masked = maskSecrets(masked);
  if (!HOME_CUE.test(masked)) return masked;
  return masked
    .replace(WINDOWS_HOME, `$1${HOME_NAME}`)
    .replace(HOME_DIRECTORY, (whole, parent?: string) => (parent ? parent + HOME_NAME : whole));
}

function maskValue(whole: string, name: string, value: unknown): string {
  const isWord = typeof value === 'string' && PLAIN_WORD.test(value) && !/passw/i.test(name);
  return isWord ? whole : name + MASK;
}
