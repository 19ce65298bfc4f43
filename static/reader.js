// A worker that reads one of the offline copy's large files, while the page draws its first screen.
async function read({ url, path }) {
  const response = await fetch(url);
  if (path.endsWith(".wasm")) return WebAssembly.compileStreaming(response);
  return new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

self.onmessage = async ({ data: file, ports: [port] }) => {
  const content = await read(file).catch(() => null); // the page then tries, and names the fault
  port.postMessage(content, content instanceof ArrayBuffer ? [content] : []);
};
