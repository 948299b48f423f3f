// The build bundles this file. Installing the library would add 29 MB of native code that only Windows uses.
export {
  type AutocompleteProvider,
  CombinedAutocompleteProvider,
  Editor,
  fuzzyFilter,
  Input,
  isKeyRelease,
  Markdown,
  type MarkdownTheme,
  matchesKey,
  ProcessTerminal,
  setCapabilities,
  TUI,
  truncateToWidth,
  visibleWidth,
  wrapTextWithAnsi,
} from '@earendil-works/pi-tui';
