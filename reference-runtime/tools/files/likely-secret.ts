import picomatch from 'picomatch';

const matchesSecret = picomatch(
  [
    '**/{.env,.env.*,*.env,.envrc,.dev.vars}',
    '**/*.{pem,key,p12,pfx,jks,keystore,tfvars,tfstate}',
    '**/id_{rsa,dsa,ecdsa,ed25519}',
    '**/{.netrc,.npmrc,.pypirc,.pgpass,.git-credentials}',
    '**/{credentials,secrets}.{json,yaml,yml,toml}',
    '**/{.aws/credentials,.kube/config,.docker/config.json}',
  ],
  { dot: true, nocase: true, ignore: ['**/*{example,sample,template}*', '**/*.dist'] },
);

/** By its name alone. The path is relative, or absolute. */
export const isLikelySecret = (path: string): boolean =>
  matchesSecret(path.split('/').slice(-2).join('/').replace(/^\//, ''));
