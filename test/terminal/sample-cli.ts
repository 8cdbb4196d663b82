import { openFullscreen } from '../../source/terminal/fullscreen.js';
import { localConnection } from '../../source/terminal/local.js';
import { sampleApp } from './sample.js';

const { tty, ...connection } = localConnection();

if (tty) {
  openFullscreen({ ...connection, tty }, sampleApp()).done.then((code) => {
    process.exitCode = code;
  });
} else {
  const chatter = setInterval(() => connection.output.write('more\n'));
  connection.signal.addEventListener('abort', () => {
    clearInterval(chatter);
    process.exitCode = connection.signal.reason;
  });
}
