// Decodes, turns and scales a picture, as Pillow does for the commands.

const QUALITY = 0.9;

// Gives the parts of `Decoded` in photos.py, or none if the file is no picture.
export async function decodePicture(bytes, mostPixels) {
  const picture = await createImageBitmap(new Blob([bytes])).catch(() => null);
  if (!picture) return [];
  // It is first made small enough to look through, but with pixels to spare for what is cut off.
  const small = draw(picture, [0, 0, picture.width, picture.height], 2 * mostPixels);
  picture.close();
  const canvas = draw(small, findFilledBox(small), mostPixels, "white");
  const inColor = await encode(canvas);
  makeGray(canvas);
  return [inColor, await encode(canvas), canvas.width, canvas.height];
}

function draw(picture, [left, top, width, height], mostPixels, paper = "transparent") {
  const scale = Math.min(mostPixels / Math.max(width, height), 1);
  const canvas = new OffscreenCanvas(...[width, height].map((side) => Math.max(Math.round(side * scale), 1)));
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: paper, imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

const readPixels = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);

// The part that lies within any transparent border.
function findFilledBox(canvas) {
  const { data, width, height } = readPixels(canvas);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!data[(y * width + x) * 4 + 3]) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return right ? [left, top, right - left, bottom - top] : [0, 0, width, height];
}

// Safari has no filters on a canvas.
function makeGray(canvas) {
  const pixels = readPixels(canvas);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    data[at] = data[at + 1] = data[at + 2] = 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
  }
  canvas.getContext("2d").putImageData(pixels, 0, 0);
}

async function encode(canvas) {
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
  return new Uint8Array(await jpeg.arrayBuffer());
}
