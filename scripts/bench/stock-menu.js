// The yardstick: a menu in Ink as it comes, unbundled and with its default settings.
import { Box, render, Text } from 'ink';
import SelectInput from 'ink-select-input';
import { createElement } from 'react';

const items = ['Baseball', 'Bridge', 'Versus', 'History', 'Quit'].map((label) => ({ label, value: label }));

render(
  createElement(
    Box,
    { borderStyle: 'round', flexDirection: 'column', height: 23 },
    createElement(Text, { bold: true }, 'Menu'),
    createElement(SelectInput, { items }),
  ),
);
