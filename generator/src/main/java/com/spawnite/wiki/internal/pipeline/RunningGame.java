package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.problem.Place;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.SocketException;
import java.net.URI;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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
      HttpURLConnection connection = connect(URI.create(address).toURL());
      int status = connection.getResponseCode();
      if (status == HttpURLConnection.HTTP_NOT_FOUND
          || status == HttpURLConnection.HTTP_NO_CONTENT) {
        throw noDump(address, "it answered " + status);
      }
      if (status != HttpURLConnection.HTTP_OK) {
        throw unreachable(address, "it answered " + status);
      }
      // Vite answers an unknown path with the game's own page.
      if (String.valueOf(connection.getContentType()).startsWith("text/html")) {
        throw noDump(address, "it answered with a web page");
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
        return TextDecoder.decode(bytes, address);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw unreachable(address, String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT));
    }
  }

  /** Java tries only the first address of a host, and Vite often listens on ::1 alone. */
  private static HttpURLConnection connect(URL url) throws IOException {
    try {
      return open(url);
    } catch (ConnectException refused) {
      // A certificate is for the name, so over https an address cannot stand in for it.
      for (String host :
          url.getProtocol().equals("http") ? addressesOf(url.getHost()) : List.<String>of()) {
        try {
          return open(new URL("http", host, url.getPort(), url.getFile()));
        } catch (SocketException another) {
          refused.addSuppressed(another);
        }
      }
      throw refused;
    }
  }

  private static List<String> addressesOf(String host) throws IOException {
    // Browsers take localhost to mean both, though the hosts file may list only one.
    return host.equalsIgnoreCase("localhost")
        ? List.of("127.0.0.1", "::1")
        : Stream.of(InetAddress.getAllByName(host)).map(InetAddress::getHostAddress).toList();
  }

  private static HttpURLConnection open(URL url) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) url.openConnection();
    connection.setConnectTimeout(CONNECT_MILLIS);
    connection.setReadTimeout(READ_MILLIS);
    connection.setInstanceFollowRedirects(false);
    connection.setRequestProperty("Accept", "application/json");
    connection.connect();
    return connection;
  }

  private static ProblemException noDump(String address, String why) {
    return new ProblemException(
        Code.UNREADABLE_FILE,
        Place.of(address),
        "cannot be read: " + why + ", so this game serves no wiki.json",
        "run spawnite play wiki > registries/wiki.json in the game's folder, and build without the URL");
  }

  private static ProblemException unreachable(String address, String why) {
    return new ProblemException(
        Code.UNREADABLE_FILE,
        Place.of(address),
        "cannot be read: " + why,
        "start the game, and give the address that its dev server prints");
  }
}
