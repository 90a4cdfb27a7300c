import type { Host } from '../../../make/host.js';
import { openFile, PHOTO_SIDE, photographOf } from '../../../make/read/pictures.js';
import type { SubjectRequest } from '../../../make/request.js';
import { subjectOf } from '../../../make/subject/subject.js';
import { gridOver, wholeOf } from '../../../mask/image/boxes.js';
import { cellsOfSubject } from '../../../mask/subject/frame.js';
import { MATTE_SIDE } from '../../../mask/subject/matte.js';
import type { Mask } from '../../../model/board.js';

/** A portrait's subject, on a grid over the whole photograph. */
export async function outlineIn(path: string, asked: SubjectRequest, host: Host): Promise<Mask | undefined> {
  const photo = await photographOf(await openFile(path, host), PHOTO_SIDE, host);
  const { subject } = await subjectOf(photo, asked, undefined, host);
  return subject && cellsOfSubject(subject, wholeOf(photo), gridOver(wholeOf(photo), MATTE_SIDE));
}
