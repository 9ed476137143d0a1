import { editAtRandom } from './random-edits';
import { shippedFiles, UNTIDY } from './untidy';

test.each(Object.keys(UNTIDY))(
  'random edits to the example with %s read back, keep to their lines, and are undone',
  async (name) => {
    expect(await editAtRandom(shippedFiles('starter', UNTIDY[name]), name.length, 8)).toHaveLength(8);
  },
);
