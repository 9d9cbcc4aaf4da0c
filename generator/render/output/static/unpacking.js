// A large file holds its body compressed.

const packed = document.getElementById("packed");
if (packed) {
  const bytes = Uint8Array.from(atob(packed.dataset.gzip), (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  packed.outerHTML = await new Response(unpacked).text();
}
