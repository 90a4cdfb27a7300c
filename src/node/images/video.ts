import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { badInput } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { temporaryIn } from '../files/atomic.js';

/** From the best. H.264 plays everywhere, and the last is in every build. */
const ENCODERS = [
  'libx264 -preset veryfast -crf 17',
  'libopenh264 -b:v 8M',
  'h264_videotoolbox -b:v 8M',
  'mpeg4 -q:v 2',
];
let encoder: string | undefined;

/** The encoder and its settings. Call it before the work, as it says when there is no ffmpeg. */
export function findEncoder(): string {
  if (encoder) return encoder;
  const { stdout, error } = spawnSync('ffmpeg', ['-hide_banner', '-encoders'], { encoding: 'utf8', timeout: 20_000 });
  encoder = error ? undefined : ENCODERS.find((each) => stdout.includes(` ${each.split(' ')[0]} `));
  if (encoder) return encoder;
  const isAbsent = (error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT';
  throw badInput(
    'missing',
    `An MP4 needs ffmpeg, and ${isAbsent ? 'there is none on the PATH' : 'the one on the PATH does not run or cannot encode it'}. Install it from ffmpeg.org or your package manager, or write a .gif or .webp.`,
    {},
    'out',
  );
}

/** A notice where this ffmpeg has no encoder for H.264. */
export function encoderNotices(): Message[] {
  const template =
    'This ffmpeg cannot encode H.264, so the video is MPEG-4 Part 2, which browsers and many phones do not play. Install one with libx264.';
  return findEncoder().startsWith('mpeg4') ? [message('adjusted', template, {}, 'out')] : [];
}

/** ffmpeg goes back to put the index first, so that the video plays as it loads. For that it needs a file of its own. */
export async function* encodeVideo(
  frames: Iterable<Uint8Array>,
  size: readonly number[],
  rate: number,
): AsyncGenerator<Uint8Array> {
  const settings = [
    `-v error -f rawvideo -pix_fmt rgb0 -s ${size.join('x')} -r ${rate} -i -`,
    // Colour is kept for every second pixel, so the sides must be even.
    '-vf scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709:out_range=tv,format=yuv420p,setsar=1,' +
      // Newer releases take the tags from the frames, and older ones from the flags.
      'setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1',
    `-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -c:v ${findEncoder()} -movflags +faststart video.mp4`,
  ];
  const folder = temporaryIn(tmpdir());
  mkdirSync(folder, { mode: 0o700 });
  const ffmpeg = spawn('ffmpeg', settings.join(' ').split(' '), { cwd: folder, stdio: ['pipe', 'ignore', 'pipe'] });
  const clear = (): void => {
    ffmpeg.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', clear);
  try {
    let complaint = '';
    ffmpeg.stderr.on('data', (data) => {
      complaint ||= String(data).trim().split('\n')[0];
    });
    const [fed, [status]] = await Promise.all([
      pipeline(frames, ffmpeg.stdin).catch((error: Error) => error),
      once(ffmpeg, 'close'),
    ]);
    if (status !== 0)
      throw badInput('unwritable', 'ffmpeg could not make the video: {why}. Update it, or write a .gif or .webp.', {
        why: quoted(complaint || 'it stopped'),
      });
    if (fed) throw fed;
    yield* createReadStream(join(folder, 'video.mp4'));
  } finally {
    process.off('exit', clear);
    clear();
  }
}
