package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.base.Code;
import com.spawnite.wiki.internal.base.Limits;
import com.spawnite.wiki.internal.base.ProblemException;
import com.spawnite.wiki.internal.read.TextDecoder;
import com.spawnite.wiki.problem.Place;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.Locale;

/** Reads the dump from the dev server of a running game. */
final class RunningGame {
  private static final int CONNECT_MILLIS = 5_000;
  private static final int READ_MILLIS = 60_000;

  private RunningGame() {}

  /** Returns the dump's text; the address is the server's, or that of the JSON itself. */
  static String dump(URI server, Limits limits) {
    String address = server.toString();
    if (!address.matches("(?i)https?://.+")) {
      throw unreachable(address, "it is not an http or https address");
    }
    if (!server.getPath().endsWith(".json")) {
      address = address.replaceFirst("/(index\\.html)?$", "") + "/__spawnite/wiki.json";
    }
    try {
      HttpURLConnection connection =
          (HttpURLConnection) URI.create(address).toURL().openConnection();
      connection.setConnectTimeout(CONNECT_MILLIS);
      connection.setReadTimeout(READ_MILLIS);
      connection.setInstanceFollowRedirects(false);
      if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
        throw unreachable(address, "it answered " + connection.getResponseCode());
      }
      try (InputStream in = connection.getInputStream()) {
        byte[] bytes =
            in.readNBytes(
                (int) Math.min((long) limits.dataMegabytes() << 20, Integer.MAX_VALUE - 8));
        if (in.read() >= 0) {
          throw Limits.exceeded(
              Place.of(address),
              "is larger than " + limits.dataMegabytes() + " MB",
              "dataMegabytes");
        }
        return TextDecoder.decode(bytes);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw unreachable(address, String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT));
    }
  }

  private static ProblemException unreachable(String address, String why) {
    return new ProblemException(
        Code.UNREADABLE_FILE,
        Place.of(address),
        "cannot be read: " + why,
        "start the game, and give the address that its dev server prints");
  }
}
