package com.spawnite.wiki.api.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** One HTTP response, whole, so that no client ever gets a part of a page. */
public final class Response {
  private static final Pattern RANGE = Pattern.compile("bytes=(\\d{1,9})-(\\d{0,9})");

  final int status;
  final byte[] body;
  final Map<String, String> headers = new LinkedHashMap<>();

  private Response(int status, byte[] body) {
    this.status = status;
    this.body = body;
  }

  /** Returns a file, whose name gives its media type. */
  public static Response file(int status, String name, byte[] body) {
    return new Response(status, body).header("Content-Type", MediaTypes.of(name));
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
    return new Response(status, new byte[0]);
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
    if (status != 200 || !request.isRead()) {
      return this;
    }
    CRC32 checksum = new CRC32();
    checksum.update(body);
    String tag = "\"" + body.length + "-" + checksum.getValue() + "\"";
    header("ETag", tag).header("Accept-Ranges", "bytes");
    if (tag.equals(request.header("If-None-Match"))) {
      return withBody(304, new byte[0]);
    }
    Matcher range = RANGE.matcher(String.valueOf(request.header("Range")));
    String condition = request.header("If-Range");
    if (!range.matches() || (condition != null && !condition.equals(tag))) {
      return this;
    }
    int first = Integer.parseInt(range.group(1));
    int end = body.length - 1;
    int last = range.group(2).isEmpty() ? end : Math.min(end, Integer.parseInt(range.group(2)));
    if (first > last) {
      return empty(416).header("Content-Range", "bytes */" + body.length);
    }
    return withBody(206, Arrays.copyOfRange(body, first, last + 1))
        .header("Content-Range", "bytes " + first + "-" + last + "/" + body.length);
  }

  private Response withBody(int newStatus, byte[] newBody) {
    Response copy = new Response(newStatus, newBody);
    copy.headers.putAll(headers);
    return copy;
  }
}
