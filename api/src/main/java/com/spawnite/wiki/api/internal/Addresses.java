package com.spawnite.wiki.api.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.text.Normalizer;

/** Paths within a site, as they are written in addresses. */
public final class Addresses {
  /** Where the routes that are no part of the site begin. */
  public static final String ROUTES = "__spawnite/";

  private Addresses() {}

  /** Tells whether a decoded path stays under the folder that it starts from, on any system. */
  public static boolean staysInside(String path) {
    return !path.startsWith("/")
        && !("/" + path + "/").contains("/../")
        && path.chars().noneMatch(c -> c < ' ' || c == '\\');
  }

  public static String encode(String path) {
    return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  /** Decodes a path or an anchor; one that is not validly encoded is taken as written. */
  public static String decode(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException strayPercent) {
      return text;
    }
  }

  /** Returns the one spelling of a route: no slash at its ends, and composed Unicode. */
  public static String routeKey(String route) {
    return Normalizer.normalize(route.replaceAll("^/+|/+$", ""), Normalizer.Form.NFC);
  }

  /** Returns the file of a site that a path names, which for a folder is its index. */
  public static String fileOf(String path) {
    return path.isEmpty() || path.endsWith("/") ? path + "index.html" : path;
  }
}
