import { BlockList, isIP } from 'node:net';
import { InputError } from '../../../files/input-error.js';

export const WEBHOOK_PATH = '/api/github/webhooks';

const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const HOST_NAME = /^[\w-]+(?:\.[\w-]+)*$/;
const THIS_MACHINE = /^(?:(?:.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|::1?)$/;
const LAN_NAME = /^[^.]+$|\.(?:local|localdomain|lan|home|home\.arpa|internal|intranet|corp)$/;
/** These forward from one fixed address to a path set in their client, so our path must not be appended. */
const RELAYS = ['smee.io'];

const PRIVATE_NETWORKS = new BlockList();
PRIVATE_NETWORKS.addSubnet('10.0.0.0', 8);
PRIVATE_NETWORKS.addSubnet('100.64.0.0', 10);
PRIVATE_NETWORKS.addSubnet('169.254.0.0', 16);
PRIVATE_NETWORKS.addSubnet('172.16.0.0', 12);
PRIVATE_NETWORKS.addSubnet('192.168.0.0', 16);
PRIVATE_NETWORKS.addSubnet('fc00::', 7, 'ipv6');
PRIVATE_NETWORKS.addSubnet('fe80::', 10, 'ipv6');

function isOnLan(host: string): boolean {
  const version = isIP(host);
  return version === 0 ? LAN_NAME.test(host) : PRIVATE_NETWORKS.check(host, version === 4 ? 'ipv4' : 'ipv6');
}

function parseAddress(answer: string): URL {
  const address = SCHEME.test(answer) ? answer : `https://${answer}`;
  if (/^https?[:/]/i.test(address.replace(SCHEME, '')))
    throw new InputError('The address has "https://" twice. Give it once.');
  if (!/^https?:\/\/\S+$/i.test(address) || !URL.canParse(address))
    throw new InputError('Give the public address of this server, such as https://faultline.example.com.');
  const url = new URL(address);
  if (url.username || url.password || url.search || url.hash)
    throw new InputError('Give the address without a user name, a "?" or a "#".');
  return url;
}

/** Where GitHub is to send deliveries. Throws an InputError for an answer that could never receive one. */
export function webhookUrlOf(answer: string, githubUrl: string): URL {
  const url = parseAddress(answer);
  const github = new URL(githubUrl);
  const host = url.hostname.replace(/^\[|\]$|\.$/g, '');
  if (!isIP(host) && !HOST_NAME.test(host))
    throw new InputError(`"${host}" is not a host name. It may hold only letters, digits, hyphens and dots.`);
  if (url.host === github.host || /^(?:.+\.)?github\.com$/.test(host))
    throw new InputError(
      'That is an address on GitHub. Give the address of the server that runs Faultline; you choose the repositories later.',
    );
  // An Enterprise Server can be on the same network as we are.
  if (THIS_MACHINE.test(host) || (github.hostname === 'github.com' && isOnLan(host)))
    throw new InputError(`GitHub cannot reach ${host}. Give a public address or a tunnel's.`);

  const path = url.pathname.replace(/\/+$/, '');
  url.pathname = path.endsWith(WEBHOOK_PATH) || RELAYS.includes(host) ? path : path + WEBHOOK_PATH;
  return url;
}
