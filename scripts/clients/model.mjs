// Stands in for a model on loopback. Each turn is a text, or a call as `[tool, arguments]`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readAll } from 'node:stream/consumers';

const isCall = Array.isArray;

function anthropic(turn, id) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const opened = isCall(turn)
    ? { type: 'tool_use', id, name: turn[0], input: {} }
    : { type: 'text', text: '' };
  const delta = isCall(turn)
    ? { type: 'input_json_delta', partial_json: JSON.stringify(turn[1]) }
    : { type: 'text_delta', text: turn };
  return [
    {
      type: 'message_start',
      message: { id, type: 'message', role: 'assistant', model: 'script', content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: opened },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      usage,
      delta: { stop_reason: isCall(turn) ? 'tool_use' : 'end_turn' },
    },
    { type: 'message_stop' },
  ];
}

function responses(turn, id) {
  const item = isCall(turn)
    ? { type: 'function_call', call_id: id, name: turn[0], arguments: JSON.stringify(turn[1]) }
    : { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text: turn }] };
  const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id, usage } },
  ];
}

function gemini(turn) {
  const part = isCall(turn) ? { functionCall: { name: turn[0], args: turn[1] } } : { text: turn };
  const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
  return [
    {
      usageMetadata,
      candidates: [{ finishReason: 'STOP', content: { role: 'model', parts: [part] } }],
    },
  ];
}

function completions(turn, id) {
  const call = isCall(turn) && { name: turn[0], arguments: JSON.stringify(turn[1]) };
  const said = call
    ? { tool_calls: [{ index: 0, id, type: 'function', function: call }] }
    : { content: turn };
  const choices = [
    { delta: { role: 'assistant', ...said } },
    { delta: {}, finish_reason: call ? 'tool_calls' : 'stop' },
  ];
  const head = { id, object: 'chat.completion.chunk', model: 'script' };
  return [...choices.map((choice) => ({ ...head, choices: [{ index: 0, ...choice }] })), '[DONE]'];
}

const APIS = {
  '/messages': anthropic,
  '/responses': responses,
  ':streamGenerateContent': gemini,
  '/chat/completions': completions,
};

const asEvent = (data) =>
  `${data.type ? `event: ${data.type}\n` : ''}data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`;

/** `asked` gets the request of each turn. One that offers no tools, as for a title, takes none. */
export async function startModel(turns) {
  const asked = [];
  const server = createServer(async (request, response) => {
    const body = await readAll(request);
    const api = Object.keys(APIS).find((end) => request.url.split('?')[0].endsWith(end));
    if (api === undefined) return response.writeHead(404).end('{}');
    const isTurn = JSON.parse(body).tools?.length > 0;
    const turn = isTurn ? turns[asked.length] : undefined;
    if (isTurn) asked.push(body);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    return response.end(
      APIS[api](turn ?? 'Nothing more.', `id_${asked.length}`)
        .map(asEvent)
        .join(''),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    asked,
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
