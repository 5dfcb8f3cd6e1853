import { createPrivateKey } from 'node:crypto';
import { InputError } from '../../../files/input-error.js';
import { readTextFile } from '../../../files/read-text.js';

export interface Credentials {
  appId: number;
  /** PEM. */
  privateKey: string;
  webhookSecret: string;
}

const PEM = /(-----BEGIN [A-Z ]+-----)([^-]+)(-----END [A-Z ]+-----)/;

/** Null where none of the variables is set. Throws an InputError where only some are, or one is unusable. */
export function readCredentials(env: NodeJS.ProcessEnv): Credentials | null {
  const { APP_ID: appId, PRIVATE_KEY: key, PRIVATE_KEY_PATH: keyPath, WEBHOOK_SECRET: webhookSecret } = env;
  const keySource = key || keyPath;
  if (!appId && !keySource && !webhookSecret) return null;
  if (!appId || !keySource || !webhookSecret) {
    const missing = [
      !appId && 'APP_ID',
      !keySource && 'PRIVATE_KEY (or PRIVATE_KEY_PATH)',
      !webhookSecret && 'WEBHOOK_SECRET',
    ].filter(Boolean);
    throw new InputError(
      `the App's credentials are incomplete: set ${missing.join(' and ')}, in the environment or in .env`,
    );
  }
  if (!/^[1-9]\d{0,14}$/.test(appId.trim())) {
    throw new InputError(
      'APP_ID must be a number: the "App ID" on the App\'s settings page, not its client ID',
    );
  }
  const privateKey = key
    ? readKey(key, 'PRIVATE_KEY')
    : readKey(readKeyFile(keySource), `PRIVATE_KEY_PATH (${keySource})`);
  return { appId: Number(appId), privateKey, webhookSecret };
}

/** The environment variables that hold these credentials, as `readCredentials` expects them. */
export function credentialVariables({
  appId,
  privateKey,
  webhookSecret,
}: Credentials): Record<string, string> {
  // Base64 is one line without quotes, which Node, Docker and systemd all read alike.
  return { APP_ID: String(appId), PRIVATE_KEY: btoa(privateKey), WEBHOOK_SECRET: webhookSecret };
}

function readKeyFile(path: string): string {
  // The path goes into error messages, and a key must not.
  if (path.includes('-----BEGIN') || fromBase64(path).includes('-----BEGIN')) {
    throw new InputError('PRIVATE_KEY_PATH holds a key, not a path: set PRIVATE_KEY instead');
  }
  try {
    return readTextFile(path);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`PRIVATE_KEY_PATH: ${error.message}`) : error;
  }
}

function fromBase64(text: string): string {
  return Buffer.from(text, 'base64').toString();
}

/** Accepts PEM, in base64 or not, even if a secret store has escaped or removed its line breaks. */
function readKey(text: string, name: string): string {
  const [, begin, body = '', end] = PEM.exec(text) ?? PEM.exec(fromBase64(text)) ?? [];
  const pem = `${begin}\n${body.replace(/\\[rn]|\s/g, '')}\n${end}\n`;
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType === 'rsa') return key.export({ type: 'pkcs1', format: 'pem' }).toString();
  } catch {
    // OpenSSL's own words ("DECODER routines::unsupported") would help nobody.
  }
  throw new InputError(
    `${name} is not an RSA private key: give the whole .pem file from the App's settings page`,
  );
}
