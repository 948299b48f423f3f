import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';

/** Reads SERVICE/ACCOUNT from the OS. Its library is loaded here alone, so no other run touches the store. */
export async function readStoredSecret(reference: string): Promise<string> {
  const [service = '', account = ''] = reference.split('/');
  const refuse = (cause: string, remedy: string): never => {
    throw new InputError({ code: 'secrets-store', cause, remedy });
  };
  const { AsyncEntry } = await import('@napi-rs/keyring').catch(() =>
    refuse('the secrets store needs a package that is not installed', 'Run: npm install @napi-rs/keyring'),
  );
  let secret: string | null;
  try {
    // Without `store`, the library would silently fall back to the kernel's keyring.
    secret = await new AsyncEntry(service, account, { linux: { store: 'secret-service' } }).getPassword();
  } catch (error) {
    return refuse(
      `the secrets store cannot be read: ${messageOf(error)}`,
      'Start and unlock it, or use --api-key-file or --api-key-env.',
    );
  }
  return (
    secret ??
    refuse(
      `the secrets store has no entry ${reference}`,
      `On Linux, add it with: secret-tool store --label=harness service ${service} username ${account}`,
    )
  );
}
