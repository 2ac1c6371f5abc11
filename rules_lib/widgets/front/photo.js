// Shrinks a reader's own picture on their device. A canvas holds only pixels, so no EXIF survives.

const QUALITIES = [0.9, 0.8, 0.7, 0.6, 0.45, 0.3, 0.15, 0.05];

/**
 * The middle of a picture, as a square, on white: JPEG has no transparency.
 * @param {HTMLImageElement | HTMLCanvasElement} picture
 * @param {number} side
 */
function squared(picture, side) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = side / Math.min(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, side, side);
  pen.drawImage(picture, (side - width) / 2, (side - height) / 2, width, height);
  return canvas;
}

/**
 * The best JPEG that fits in `bytes`, in base64. It is empty if the file cannot be read.
 * @param {File} file
 * @param {number} side
 * @param {number} bytes
 */
async function shrunk(file, side, bytes) {
  const image = new Image(); // which turns a phone's photo the right way up
  image.src = URL.createObjectURL(file);
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    // In one step, thin lines would fall between the pixels.
    const canvas = [8, 4, 2, 1].reduce((larger, times) => squared(larger, side * times), squared(image, side * 16));
    const tries = QUALITIES.map((quality) => canvas.toDataURL("image/jpeg", quality).split(",")[1]);
    return tries.find((data) => atob(data).length <= bytes) ?? "";
  } catch {
    return "";
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * Python says what was wrong, from the file's `size` and `type`, if there is no `data`.
 * @param {HTMLInputElement} input
 */
export async function chosenPhoto(input) {
  const file = /** @type {FileList} */ (input.files)[0];
  const { most, side, bytes } = input.dataset;
  const data = file.size <= Number(most) ? await shrunk(file, Number(side), Number(bytes)) : "";
  input.value = ""; // so that choosing it again is noticed
  // Windows gives an iPhone's photo no type.
  return { size: file.size, type: /\.hei[cf]$/i.test(file.name) ? "image/heic" : file.type, data };
}
