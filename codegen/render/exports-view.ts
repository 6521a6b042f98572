/** The types that the rendered modules declare, by name: `export type *` would also list their constants. */
export function exportsView(modules: ReadonlyMap<string, string>): object {
  return {
    modules: [...modules]
      .map(([module, source]) => ({
        path: `./${module}`,
        names: [...source.matchAll(/^export (?:interface|type) (\w+)/gm)].map(([, name]) => name).join(', '),
      }))
      .filter(({ names }) => names),
  };
}
