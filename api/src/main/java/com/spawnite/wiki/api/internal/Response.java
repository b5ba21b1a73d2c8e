package com.spawnite.wiki.api.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One HTTP response. A page is made whole first, so that no client ever gets a part of one. */
public final class Response {
  private static final Pattern RANGE = Pattern.compile("bytes=(\\d{1,18})-(\\d{0,18})");

  final int status;
  final Body body;
  final Map<String, String> headers = new LinkedHashMap<>();

  /** The part of the body that is sent. */
  final long start;

  final long length;

  private Response(int status, Body body, long start, long length) {
    this.status = status;
    this.body = body;
    this.start = start;
    this.length = length;
  }

  /** Returns a file, whose name gives its media type. */
  public static Response file(int status, String name, Body body) {
    return new Response(status, body, 0, body.size()).header("Content-Type", MediaTypes.of(name));
  }

  public static Response file(int status, String name, byte[] body) {
    return file(status, name, Body.of(body));
  }

  public static Response json(String json) {
    return file(200, ".json", json.getBytes(UTF_8));
  }

  /** Returns a page's Markdown, or 204 where there is no such page. */
  public static Response markdown(@Nullable String markdown) {
    return markdown == null ? empty(204) : file(200, ".md", markdown.getBytes(UTF_8));
  }

  public static Response text(int status, String message) {
    return file(status, ".txt", (message + "\n").getBytes(UTF_8));
  }

  public static Response empty(int status) {
    return new Response(status, Body.of(new byte[0]), 0, 0);
  }

  /** Sends the client to an encoded address from the site's root. */
  public static Response redirect(String url) {
    return empty(302).header("Location", "/" + url);
  }

  public static Response onlyAllows(String methods) {
    return text(405, "This address takes " + methods + ".").header("Allow", methods);
  }

  Response header(String name, String value) {
    headers.put(name, value);
    return this;
  }

  /** Leaves out what the client already has, or did not ask for: a video is read in ranges. */
  Response narrowedFor(Request request) {
    String location = headers.get("Location");
    String query = request.exchange().getRequestURI().getRawQuery();
    if (location != null && query != null) {
      return header("Location", location + "?" + query);
    }
    if (status != 200 || !request.isRead()) {
      return this;
    }
    String tag = "\"" + length + "-" + body.version().getAsLong() + "\"";
    header("ETag", tag).header("Accept-Ranges", "bytes");
    if (tag.equals(request.header("If-None-Match"))) {
      return part(304, 0, 0);
    }
    Matcher range = RANGE.matcher(String.valueOf(request.header("Range")));
    String condition = request.header("If-Range");
    if (!range.matches() || (condition != null && !condition.equals(tag))) {
      return this;
    }
    long first = Long.parseLong(range.group(1));
    long end = length - 1;
    long last = range.group(2).isEmpty() ? end : Math.min(end, Long.parseLong(range.group(2)));
    if (first > last) {
      return empty(416).header("Content-Range", "bytes */" + length);
    }
    return part(206, first, last + 1 - first)
        .header("Content-Range", "bytes " + first + "-" + last + "/" + length);
  }

  private Response part(int newStatus, long first, long count) {
    Response copy = new Response(newStatus, body, first, count);
    copy.headers.putAll(headers);
    return copy;
  }
}
