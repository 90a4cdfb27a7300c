/** What every notice of cleaning ends in. */
export const TO_KEEP = 'To read the picture as it is, use [clean false].';
