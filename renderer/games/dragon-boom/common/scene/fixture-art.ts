import type { Palette } from '../content/palettes';
import type { Colour, Fixture } from '../rules/board-parts';
import { BRASS, svg, symbol } from './art';

const halo = (colour: string, opacity: number): string =>
  `<radialGradient id="halo"><stop offset=".35" stop-color="${colour}" stop-opacity="${opacity}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>
  <circle r="50" fill="url(#halo)"/>`;

const turned = (art: string, angles: number[]): string =>
  angles.map((degrees) => `<g transform="rotate(${degrees})">${art}</g>`).join('');

function mirror(degrees: number): string {
  const finial =
    '<path d="M44-7 57 0 44 7Z" fill="url(#brass)" stroke="#4a2a10"/><circle cx="45" r="5.5" fill="#22a58c" stroke="#ffdf8a" stroke-width="2"/>';
  return `${halo('#bfeaff', 0.3)}
    <linearGradient id="glass" x2="1" y2="0"><stop stop-color="#7fa6cf"/><stop offset=".3" stop-color="#fff"/><stop offset=".55" stop-color="#b9e2f7"/><stop offset=".75" stop-color="#f4fdff"/><stop offset="1" stop-color="#6f93c2"/></linearGradient>
    <circle r="21" fill="#2a1219" stroke="#b9822a" stroke-width="2.5"/><circle r="16" fill="none" stroke="#b9822a" stroke-dasharray="1.5 3.5" stroke-width="3"/>
    <g transform="rotate(${degrees})">
      <rect x="-46" y="-10" width="92" height="20" rx="10" fill="url(#brass)" stroke="#4a2a10" stroke-width="1.2"/>
      <rect x="-42" y="-7" width="84" height="14" rx="7" fill="url(#glass)"/>
      <path d="M-20 7-12-7H-6L-14 7ZM-9 7-1-7H1L-7 7ZM18 7 26-7H29L21 7Z" fill="#fff" opacity=".85"/>
      ${turned(finial, [0, 180])}
    </g>`;
}

/** Square shouldered and roofed, so that it is never taken for a balloon. */
function lantern(colour: Colour, palette: Palette): string {
  const paint = palette[colour];
  return `${halo(paint.light, 0.65)}
    <radialGradient id="paper" cy=".55" r=".65"><stop stop-color="${paint.light}"/><stop offset=".55" stop-color="${paint.body}"/><stop offset="1" stop-color="${paint.shade}"/></radialGradient>
    <circle cy="-41" r="4.5" fill="none" stroke="#f2c14e" stroke-width="2.2"/>
    <path d="M0 32V39M-4 48-2 39H2L4 48M0 39V49" fill="none" stroke="#f2c14e" stroke-width="2" stroke-linecap="round"/>
    <path d="M-27-23H27L22 26H-22Z" fill="url(#paper)" stroke="#4a2a10" stroke-width="4" stroke-linejoin="round"/>
    <path d="M-27-23-22 26M27-23 22 26M-18-23-15 26M18-23 15 26" stroke="#f2c14e" stroke-width="1.8"/>
    <path d="M-38-29Q-18-26-7-38H7Q18-26 38-29L31-20H-31Z" fill="url(#brass)" stroke="#4a2a10" stroke-width="1.2" stroke-linejoin="round"/>
    <path d="M-26 24H26L19 33H-19Z" fill="url(#brass)" stroke="#4a2a10" stroke-width="1.2" stroke-linejoin="round"/>
    <circle cy="2" r="14" fill="${paint.body}" opacity=".85"/>
    ${symbol(colour, paint, 'translate(0 2) scale(1.1)')}`;
}

/** Its four arrows point at what it will burst. */
function firecracker(): string {
  const stick = (x: number, top: number): string =>
    `<rect x="${x - 8}" y="${top}" width="16" height="${28 - top}" rx="3" fill="url(#tube)" stroke="#1c0c22" stroke-width="1.2"/>
    <path d="M${x - 8} ${top + 5}h16M${x - 8} 23h16" stroke="#ffdf8a" stroke-width="2.5"/>`;
  return `${halo('#ff9a4a', 0.35)}
    <linearGradient id="tube"><stop stop-color="#4a1c6e"/><stop offset=".35" stop-color="#c88af0"/><stop offset="1" stop-color="#3a1458"/></linearGradient>
    ${turned('<path d="M37-9 49 0 37 9 40 0Z" fill="#ffb04a" stroke="#fff3c4" stroke-linejoin="round"/>', [0, 90, 180, 270])}
    <g transform="rotate(14)">
      <path d="M0-22Q0-33 12-33" fill="none" stroke="#f6ead0" stroke-width="2.4" stroke-linecap="round"/>
      ${stick(-15, -16)}${stick(15, -16)}${stick(0, -23)}
      <rect x="-24.5" y="-1" width="49" height="10" rx="2" fill="url(#brass)" stroke="#4a2a10"/>
      <g transform="translate(15 -33)"><path d="M0-11 2-3 9-7 4 0 11 3 3 3 3 11-1 4-8 7-4 0-9-5-2-3Z" fill="#ffb04a"/><circle r="3.4" fill="#fff"/></g>
    </g>`;
}

/** It looks the same from every side, since the scene spins it. */
function fan(): string {
  const blade =
    '<path d="M0 0C-13-10-17-27-3-35 9-36 17-31 19-27 8-23 3-12 0 0Z" fill="url(#blade)" stroke="#0a4550" stroke-linejoin="round"/>';
  return `${halo('#9af5ea', 0.3)}
    <linearGradient id="blade" x2="1" y2="1"><stop stop-color="#fff"/><stop offset="1" stop-color="#58c4c4"/></linearGradient>
    <circle r="39" fill="#0b2438" stroke="#4a2a10" stroke-width="8"/><circle r="39" fill="none" stroke="#f2c14e" stroke-width="5"/>
    ${turned(`${blade}<circle cy="-39" r="1.6" fill="#5a3510"/>`, [0, 72, 144, 216, 288])}
    <circle r="8" fill="#f2c14e" stroke="#4a2a10" stroke-width="1.2"/><circle r="3" fill="#fff3c4"/>`;
}

export function fixtureSvg(fixture: Fixture, palette: Palette): string {
  switch (fixture.kind) {
    case 'mirror':
      return svg(BRASS + mirror(fixture.slant === '/' ? -45 : 45));
    case 'lantern':
      return svg(BRASS + lantern(fixture.colour, palette));
    case 'firecracker':
      return svg(BRASS + firecracker());
    case 'fan':
      return svg(BRASS + fan());
  }
}
