// publish.ts FOLDER URL: copies the site to a folder for a web host. Links to the repository's files go to the URL.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { createProgram, runProgram } from '#dist/schemas/support/command.js';

function publish(folder: string, repository: string): void {
  cpSync('reports', folder, { recursive: true });
  for (const page of globSync(['**/*.html', '!studio'], { cwd: 'reports' })) {
    const text = readFileSync(join('reports', page), 'utf8').replace(
      /(?<=<a href=")[^":#]+(?=["#])/g,
      (href) => {
        const file = posix.join('reports', posix.dirname(page), href);
        const isOnSite = file.startsWith('reports/') && !file.endsWith('.md');
        return isOnSite ? href : `${repository.replace(/\/$/, '')}/${file}`;
      },
    );
    writeFileSync(join(folder, page), text);
  }
}

const program = createProgram('npx tsx .tools/reports/publish.ts', 'Copies the site for a web host.')
  .argument('<folder>', 'where the copy goes')
  .argument(
    '<url>',
    "where the repository's files can be read, such as https://github.com/OWNER/NAME/blob/main",
  )
  .action(publish);
await runProgram(program, 2);
