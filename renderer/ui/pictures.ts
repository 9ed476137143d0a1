/** Finds a picture by its name among those of an `import.meta.glob`. The build checks that the content's are all there. */
export function picturesByName<Name extends string>(files: Record<string, string>): (name: Name) => string {
  const byName = new Map(Object.entries(files).map(([file, url]) => [file.replace(/^.*\/|\.\w+$/g, ''), url]));
  return (name) => {
    const url = byName.get(name);
    if (url === undefined) throw new Error(`There is no picture called ${name}`);
    return url;
  };
}
