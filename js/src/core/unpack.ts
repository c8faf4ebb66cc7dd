import { strFromU8, strToU8, unzlibSync } from "fflate";

/** Reads text that was compressed with zlib and then written in base 64. */
export function unpack(packed: string): string {
  return strFromU8(unzlibSync(strToU8(atob(packed), true)));
}
