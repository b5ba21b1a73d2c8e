package com.spawnite.wiki.api.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import org.jspecify.annotations.Nullable;

/** One HTTP request. */
public record Request(HttpExchange exchange) {

  public String method() {
    return exchange.getRequestMethod();
  }

  /** Tells whether it asks for something and changes nothing. */
  public boolean isRead() {
    return method().equals("GET") || method().equals("HEAD");
  }

  /** Returns the decoded path, without its first slash. */
  public String path() {
    return exchange.getRequestURI().getPath().substring(1);
  }

  public @Nullable String header(String name) {
    return exchange.getRequestHeaders().getFirst(name);
  }

  /** Returns a decoded parameter of the query. */
  public @Nullable String parameter(String name) {
    String query = exchange.getRequestURI().getRawQuery();
    for (String pair : query == null ? new String[0] : query.split("&")) {
      if (pair.startsWith(name + "=")) {
        return URLDecoder.decode(pair.substring(name.length() + 1), UTF_8);
      }
    }
    return null;
  }

  /** Returns the body, or null where it has more bytes than the limit. */
  public @Nullable String body(int limit) throws IOException {
    byte[] bytes = exchange.getRequestBody().readNBytes(limit + 1);
    return bytes.length > limit ? null : new String(bytes, UTF_8);
  }
}
