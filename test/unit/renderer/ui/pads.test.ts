import { Pads } from '../../../../renderer/ui/input/pads';

const pad = (index, { held = [], axes = [0, 0], mapping = 'standard' } = {}) => ({
  index,
  mapping,
  axes,
  buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: held.includes(button) })),
});
const UP = 12;
const changes = (...looks) => {
  const pads = new Pads();
  return looks.map((look) => pads.changesIn(look));
};

test('a device with no standard mapping is not read, so pedals at rest press nothing and hide nothing', () => {
  const pedals = pad(1, { axes: [-1, -1], held: [0], mapping: '' });
  expect(changes([pad(0), pedals], [pad(0, { held: [UP] }), pedals], [pad(0), pedals])).toEqual([
    [],
    [['up', true]],
    [['up', false]],
  ]);
});

test('a pad whose stick is stuck hides nothing on another', () => {
  const stuck = pad(1, { axes: [0, -1] });
  expect(changes([pad(0), stuck], [pad(0, { held: [UP] }), stuck], [pad(0), stuck]).slice(1)).toEqual([
    [['up', true]],
    [['up', false]],
  ]);
});

test('a pad that is unplugged lets go', () => {
  expect(changes([pad(0, { axes: [1, 0] })], [])).toEqual([[['right', true]], [['right', false]]]);
});
