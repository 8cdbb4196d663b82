// The names that a host's players go by. Others see them, so a name takes up room and does nothing else to a terminal.
import stringWidth from 'string-width';
import { accept, type Result, refuse } from './contract.js';

export const nameColumns = 16;

const forbidden = /[^\p{L}\p{N}\p{P} +=~^$]|\p{Default_Ignorable_Code_Point}/gu;

const tidied = (text: string): string => text.normalize('NFKC').replace(/ +/g, ' ').trim();

/** Whatever can be kept of an SSH user name. */
export function displayName(user: string): string {
  const letters = [...tidied(tidied(user.slice(0, 256)).replace(forbidden, ''))].slice(0, nameColumns);
  while (stringWidth(letters.join('')) > nameColumns) letters.pop();
  return letters.join('').trim() || 'player';
}

/** A name that a player has typed is taken whole or not at all. An empty one stands for none. */
export function parseName(text: string): Result<string, 'name-symbols' | 'name-long'> {
  const name = tidied(text);
  if (name.search(forbidden) >= 0) return refuse('name-symbols');
  return name === '' || displayName(name) === name ? accept(name) : refuse('name-long');
}
