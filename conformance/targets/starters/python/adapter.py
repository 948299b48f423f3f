"""Serves the Harness Spec protocol for the loop in loop.py. Change DECLARATION and run(); the rest is plumbing.

An adapter only translates. If it retries, repairs or checks anything, the suite judges that and not your loop.
"""

import json
import os
import sys
import threading
import uuid
from concurrent.futures import Future

from loop import Stopped, run_agent

DECLARATION = {
    "runtime": {"name": "my-agent", "version": "0.1.0"},
    # "conformance list --capabilities" says what each id means.
    "supported": ["wire.openai-chat", "loop.cancellation", "loop.feedback", "loop.follow-up", "loop.turn-ceiling"],
    "unsupported": {"loop.retry": "The example loop does not retry."},
    "concurrency": 8,
}


def run(params, cancelled):
    def call_tool(name, arguments):
        result = ask_runner("tool/call", {"run_id": params["run_id"], "name": name, "arguments": arguments})
        output = result["output"]
        text = output if isinstance(output, str) else json.dumps(output)
        if result.get("failed"):
            raise RuntimeError(text)
        return text

    opening = [{"role": "system", "content": params["instructions"]}] if "instructions" in params else []
    messages = [*conversations.get(params.get("continues"), opening), {"role": "user", "content": params["input"]}]
    conversations[params["run_id"]] = messages
    tools = [
        {"name": tool["name"], "description": tool["description"], "parameters": tool["input_schema"]}
        for tool in params.get("tools", [])
    ]
    max_turns = params.get("limits", {}).get("max_turns")
    try:
        output = run_agent(params["model"], messages, tools, call_tool, cancelled, max_turns)
        return {"stop": {"kind": "completed"}, "output": output}
    except Stopped as stopped:
        return {"stop": {"kind": stopped.kind, "message": str(stopped)}}


# JSON-RPC 2.0, one message a line.

conversations = {}
cancellations = {}
awaited = {}
protocol_output = sys.stdout
writing = threading.Lock()


def send(**message):
    with writing:
        print(json.dumps({"jsonrpc": "2.0", **message}), file=protocol_output, flush=True)


def ask_runner(method, params):
    request_id = uuid.uuid4().hex
    answer = awaited[request_id] = Future()
    send(id=request_id, method=method, params=params)
    response = answer.result()
    if "error" in response:
        raise RuntimeError(response["error"]["message"])
    return response["result"]


def answer_run(request_id, params, cancelled):
    try:
        result = run(params, cancelled)
    except Exception as error:
        result = {"stop": {"kind": "failed", "message": repr(error)}}
    del cancellations[params["run_id"]]
    send(id=request_id, result=result)


def receive(message):
    method, params = message.get("method"), message.get("params", {})
    if method is None:
        awaited.pop(message["id"]).set_result(message)
    elif method == "initialize":
        send(id=message["id"], result=DECLARATION)
    elif method == "run":
        # On a thread, so that tool results, "cancel" and "ping" are still read.
        cancelled = cancellations[params["run_id"]] = threading.Event()
        threading.Thread(target=answer_run, args=(message["id"], params, cancelled), daemon=True).start()
    elif method == "cancel":
        cancellations.get(params["run_id"], threading.Event()).set()
        send(id=message["id"], result={})
    elif method == "forget":
        conversations.pop(params["run_id"], None)
    elif "id" in message:
        send(id=message["id"], error={"code": -32601, "message": f"Method not found: {method}"})


if __name__ == "__main__":
    sys.stdout = sys.stderr  # Your own print() calls must not end up in the protocol.
    os.environ["no_proxy"] = "*"  # The scripted model is local.
    for line in sys.stdin.buffer:
        if line.strip():
            receive(json.loads(line))
