package com.spawnite.wiki.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SourcePath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Follows every link of a built site. */
public final class SiteLinks {
  private SiteLinks() {}

  /** Each link, image, script or style that leads to no file or no anchor, and each repeated id. */
  public static List<String> faults(Path site) {
    SortedMap<String, byte[]> files = Game.snapshot(site);
    Map<String, Set<String>> ids = new HashMap<>();
    Map<String, Set<String>> addresses = new TreeMap<>();
    List<String> faults = new ArrayList<>();
    String base = basePath(files);
    files.forEach(
        (path, bytes) -> {
          if (path.endsWith(".html") && !path.startsWith("assets/")) {
            Document page = Jsoup.parse(new String(bytes, UTF_8));
            Set<String> own = ids.computeIfAbsent(path, key -> new HashSet<>());
            page.select("[id]").stream()
                .filter(element -> !own.add(element.id()))
                .forEach(element -> faults.add(path + " repeats #" + element.id()));
            for (Element element : page.select("[href], [src]")) {
              addresses
                  .computeIfAbsent(path, key -> new TreeSet<>())
                  .add(element.attr(element.hasAttr("href") ? "href" : "src"));
            }
          }
        });
    addresses.forEach(
        (path, written) -> {
          for (String address : written) {
            if (!address.matches("(?s)[a-zA-Z][\\w+.-]*:.*")) {
              String[] parts = address.split("#", 2);
              String name = parts[0].replaceFirst("\\?.*", "");
              // The page for a missing file is served at any depth, so its links start at the host.
              if (path.equals("404.html") && !name.isEmpty()) {
                name = name.startsWith(base) ? name.substring(base.length()) : "/" + name;
              }
              SourcePath target =
                  name.isEmpty()
                      ? new SourcePath(path)
                      : new SourcePath(path).parent().resolve(Percent.decode(name));
              if (target == null || name.startsWith("/") || !files.containsKey(target.value())) {
                faults.add(path + " links to the missing " + address);
              } else if (parts.length == 2
                  && !parts[1].isEmpty()
                  && ids.containsKey(target.value())
                  && !ids.get(target.value()).contains(Percent.decode(parts[1]))) {
                faults.add(path + " links to the missing anchor " + address);
              }
            }
          }
        });
    return faults;
  }

  /** Returns the path on its host at which the site is published. */
  private static String basePath(Map<String, byte[]> files) {
    String manifest = new String(files.getOrDefault("manifest.json", new byte[0]), UTF_8);
    Matcher url = Pattern.compile("\"siteUrl\": \"[^/]*//[^/]*([^\"]*)").matcher(manifest);
    return url.find() ? url.group(1) : "/";
  }
}
