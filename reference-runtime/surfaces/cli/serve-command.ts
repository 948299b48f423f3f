import type { Command } from 'commander';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the conformance protocol on stdin and stdout')
    .option('--charts <file>', "interpret these charts, given as JSON, in place of the specification's own")
    .option(
      '--swap-charts',
      'let the runner exchange charts with "charts/swap", as "conformance mutate" does',
    )
    .action(async ({ charts, swapCharts }: { charts?: string; swapCharts?: boolean }) => {
      const { serveReference } = await import('../serve/serve.js');
      await serveReference(charts, swapCharts);
    });
}
