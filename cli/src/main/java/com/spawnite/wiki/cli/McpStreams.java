package com.spawnite.wiki.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Standard input and output for the SDK's transport. On its own, that stops reading for good at a
 * line that is no message, drops the replies that are due when the input ends, and tells nobody of
 * either.
 */
final class McpStreams {
  private static final int SECONDS_FOR_LAST_REPLIES = 60;
  private static final byte[] PARSE_ERROR =
      """
      {"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"Not a JSON-RPC message"}}
      """
          .getBytes(UTF_8);

  private final McpJsonMapper json;
  private final BufferedReader lines;
  private final OutputStream out;
  private final CountDownLatch ended = new CountDownLatch(1);
  private final Semaphore replies = new Semaphore(0);
  private int requests;
  private boolean initialized;

  McpStreams(McpJsonMapper json, InputStream in, OutputStream out) {
    this.json = json;
    this.lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.out = out;
  }

  /** Returns the lines that are messages, and ends only once every request has its reply. */
  InputStream input() {
    return new InputStream() {
      private InputStream message = InputStream.nullInputStream();

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        if (message.available() == 0) {
          message = new ByteArrayInputStream(nextMessage().getBytes(UTF_8));
        }
        return message.read(into, offset, length);
      }
    };
  }

  /**
   * Returns where the transport writes. It flushes after each message, and we send only replies.
   */
  OutputStream output() {
    return new ByteArrayOutputStream() {
      @Override
      public void flush() throws IOException {
        send(toByteArray());
        reset();
        replies.release();
      }
    };
  }

  /** Waits until the client has gone. */
  void awaitEnd() throws InterruptedException {
    ended.await();
  }

  /** Returns the next message with its line break, or an empty string at the end. */
  private String nextMessage() {
    try {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!line.isBlank() && accept(line)) {
          return line + "\n";
        }
      }
      boolean unused = replies.tryAcquire(requests, SECONDS_FOR_LAST_REPLIES, TimeUnit.SECONDS);
    } catch (IOException gone) {
      // A broken pipe ends the session as a closed one does.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    ended.countDown();
    return "";
  }

  private boolean accept(String line) throws IOException {
    try {
      if (McpSchema.deserializeJsonRpcMessage(json, line)
          instanceof McpSchema.JSONRPCRequest request) {
        initialized |= request.method().equals("initialize");
        if (!initialized && !request.method().equals("server/discover")) {
          send((json.writeValueAsString(beforeHandshake(request)) + "\n").getBytes(UTF_8));
          return false;
        }
        requests++;
      }
      return true;
    } catch (IOException | RuntimeException noMessage) {
      send(PARSE_ERROR);
      return false;
    }
  }

  /** Revision 2026-07-28 has no handshake, and the SDK would let such a client wait for ever. */
  private static Map<String, Object> beforeHandshake(McpSchema.JSONRPCRequest request) {
    String why = "This server speaks MCP up to revision 2025-11-25, so send initialize first";
    return request.method().equals("ping")
        ? Map.of("jsonrpc", "2.0", "id", request.id(), "result", Map.of())
        : Map.of(
            "jsonrpc", "2.0", "id", request.id(), "error", Map.of("code", -32600, "message", why));
  }

  private synchronized void send(byte[] message) throws IOException {
    try {
      out.write(message);
      out.flush();
    } catch (IOException gone) {
      ended.countDown();
      throw gone;
    }
  }
}
