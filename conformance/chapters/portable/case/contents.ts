// What a portable fixture names: its tools, calls and roles.
import type {
  PortableFixture,
  PortableGiven,
  PortableStep,
  Role,
  ScriptedCall,
  ScriptedTurn,
} from '../../../../schemas/generated/index.js';
import type { Path } from '../../../../schemas/load/explain.js';

/** The arguments that a fixture gives to each role. */
export const ROLE_FIELDS = {
  read: ['path'],
  edit: ['path', 'old', 'new'],
  write: ['path', 'content'],
  shell: ['command'],
  delegate: ['task'],
} as const satisfies Partial<Record<Role, readonly string[]>>;

export const isRole = (name: string): name is keyof typeof ROLE_FIELDS => Object.hasOwn(ROLE_FIELDS, name);

export interface WrittenCall {
  /** How the rest of the fixture refers to it: its `id`, or else its target. */
  readonly label: string;
  /** A tool of the runner, or a role. */
  readonly target: string;
  readonly given: ScriptedCall[string];
}

export function callsOf({ call = [] }: ScriptedTurn): WrittenCall[] {
  return [call].flat().map(({ id, ...named }) => {
    const [target = '', given = {}] = Object.entries(named)[0] ?? [];
    return { label: typeof id === 'string' ? id : target, target, given };
  });
}

export interface PlacedTurn {
  readonly turn: ScriptedTurn;
  readonly path: Path;
}

const placed = (turns: readonly ScriptedTurn[] = [], path: Path): PlacedTurn[] =>
  turns.map((turn, index) => ({ turn, path: [...path, index] }));

/** The replies to the main conversation, under `undefined`, and those to each sub-agent, under its task. */
export function repliesOf(
  { model, children = {} }: PortableStep,
  path: Path,
): Map<string | undefined, PlacedTurn[]> {
  return new Map<string | undefined, PlacedTurn[]>([
    [undefined, placed(model, [...path, 'model'])],
    ...Object.entries(children).map(
      ([task, turns]) => [task, placed(turns, [...path, 'children', task])] as const,
    ),
  ]);
}

export const summariesOf = ({ summaries }: PortableFixture): PlacedTurn[] => placed(summaries, ['summaries']);

export const turnsOf = (fixture: PortableFixture): PlacedTurn[] => [
  ...fixture.steps.flatMap((step, index) => [...repliesOf(step, ['steps', index]).values()].flat()),
  ...summariesOf(fixture),
];

export const rolesOf = (fixture: PortableFixture): Role[] => [
  ...new Set(
    turnsOf(fixture).flatMap(({ turn }) =>
      callsOf(turn)
        .map(({ target }) => target)
        .filter(isRole),
    ),
  ),
];

/** The runner's tools, whether they are called through the protocol or over MCP. */
export const toolsOf = ({ tools = {}, mcp = {} }: PortableGiven): string[] => [
  ...Object.keys(tools),
  ...Object.values(mcp).flatMap((server) => Object.keys(server.tools)),
];

export const kills = ({ steps }: Pick<PortableFixture, 'steps'>): boolean =>
  steps.some(({ before, barriers = [] }) => before?.kill || barriers.some((barrier) => barrier.do.kill));
