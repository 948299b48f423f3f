"""Serves the protocol on stdin and stdout, so that an adapter is one coroutine."""

import asyncio
import itertools
import json
import os
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NoReturn

Json = dict[str, Any]


class Peer:
    """JSON-RPC 2.0, one message a line."""

    def __init__(self) -> None:
        # What a library or its child process prints must not end up in the protocol.
        self._output = os.fdopen(os.dup(1), "w")
        os.dup2(2, 1)
        self._ids = itertools.count()
        self._awaited: dict[int, asyncio.Future[Json]] = {}

    def send(self, **message: Any) -> None:
        # Python reads NaN and Infinity in a model's arguments. JSON has neither, so they travel as text.
        plain = json.loads(json.dumps({"jsonrpc": "2.0", **message}), parse_constant=str)
        print(json.dumps(plain), file=self._output, flush=True)

    async def request(self, method: str, params: Json) -> Any:
        request_id = next(self._ids)
        answer = self._awaited[request_id] = asyncio.get_running_loop().create_future()
        self.send(id=request_id, method=method, params=params)
        response = await answer
        if "error" in response:
            raise RuntimeError(response["error"]["message"])
        return response["result"]

    async def listen(self, receive: Callable[[Json], None]) -> NoReturn:
        """Hands on each request and notification, and ends the process when stdin ends."""
        loop = asyncio.get_running_loop()
        # The default pool is so small that one run's blocking tool would hold up the others.
        loop.set_default_executor(ThreadPoolExecutor(64))
        while line := await asyncio.to_thread(sys.stdin.buffer.readline):
            message = json.loads(line)
            if "method" in message:
                receive(message)
            elif not (answer := self._awaited.pop(message["id"])).cancelled():
                answer.set_result(message)
        os._exit(0)  # A thread that still waits must not keep the process alive.


class Host:
    """The runner, as one run sees it. Its answers are handed on unchecked."""

    def __init__(self, peer: Peer, run_id: str, earlier: Any) -> None:
        self._peer = peer
        self._run_id = run_id
        self.cancelled = False
        # What the run named by `continues` left here, for this run to use and to leave in its turn.
        self.conversation = earlier
        # For a library that has a way of its own to abort. The run's task is cancelled as well.
        self.on_cancel: Callable[[], None] = lambda: None

    async def ask(self, method: str, **params: Any) -> Any:
        known = {key: value for key, value in params.items() if value is not None or key == "arguments"}
        return await self._peer.request(method, {"run_id": self._run_id, **known})

    def stop_after(self, error: BaseException) -> Json:
        """The ending of a run in which the library raised."""
        return {"kind": "cancelled"} if self.cancelled else {"kind": "failed", "message": repr(error)}


def serve(declaration: Json, run: Callable[[Json, Host], Awaitable[Json]]) -> None:
    peer = Peer()
    active: dict[str, tuple[Host, asyncio.Future[Json]]] = {}
    conversations: dict[str, Any] = {}

    def start(request_id: Any, params: Json) -> None:
        run_id = params["run_id"]
        host = Host(peer, run_id, conversations.get(params.get("continues", "")))

        def answer(task: asyncio.Future[Json]) -> None:
            del active[run_id]
            conversations[run_id] = host.conversation
            try:
                result = task.result()
            except BaseException as error:
                result = {"stop": host.stop_after(error)}
            peer.send(id=request_id, result={key: value for key, value in result.items() if value is not None})

        task = asyncio.ensure_future(run(params, host))
        task.add_done_callback(answer)
        active[run_id] = host, task

    def cancel(run_id: str) -> None:
        if run_id in active:
            host, task = active[run_id]
            host.cancelled = True
            host.on_cancel()
            task.cancel()

    def receive(message: Json) -> None:
        method, params = message["method"], message.get("params", {})
        if method == "initialize":
            peer.send(id=message["id"], result={"concurrency": 16, **declaration})
        elif method == "run":
            start(message["id"], params)
        elif method == "cancel":
            cancel(params["run_id"])
            peer.send(id=message["id"], result={})
        elif method == "forget":
            conversations.pop(params["run_id"], None)
        elif "id" in message:
            peer.send(id=message["id"], error={"code": -32601, "message": f"Method not found: {method}"})

    asyncio.run(peer.listen(receive))
