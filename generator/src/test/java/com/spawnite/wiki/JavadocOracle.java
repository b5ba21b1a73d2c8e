package com.spawnite.wiki;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Compares a site's reference with the one that {@code javadoc} wrote from the same source. */
final class JavadocOracle {
  /** What javadoc says by itself of the members that the compiler makes. */
  private static final Pattern GENERATED =
      Pattern.compile("values\\(\\)|valueOf\\(java.lang.String\\)");

  final List<String> differences = new ArrayList<>();
  int pages;
  int anchors;
  int comments;

  JavadocOracle(Path javadoc, Path api) throws IOException {
    try (Stream<Path> files = Files.walk(javadoc)) {
      for (Path file : files.filter(one -> one.toString().endsWith(".html")).sorted().toList()) {
        String name = javadoc.relativize(file).toString();
        pages++;
        if (Files.exists(api.resolve(name))) {
          compare(name, Jsoup.parse(file.toFile()), Jsoup.parse(api.resolve(name).toFile()));
        } else {
          differences.add(name + " is missing");
        }
      }
    }
  }

  private void compare(String name, Document theirs, Document ours) {
    Set<String> wanted =
        new TreeSet<>(theirs.select("section.detail, section.detail > h3[id]").eachAttr("id"));
    Set<String> found = new TreeSet<>(ours.select(".member[id], .member > h3[id]").eachAttr("id"));
    anchors += wanted.size();
    if (!wanted.equals(found)) {
      differences.add(
          name + " lacks " + without(wanted, found) + " and adds " + without(found, wanted));
    }
    for (Element inherited :
        theirs.select(
            ".inherited-list > h3[id], section.summary section[id], section.details section[id]:not(.detail)")) {
      if (ours.getElementById(inherited.id()) == null
          && inherited.parent().select("code a, table, .summary-table, .detail").size() > 0) {
        differences.add(name + " lacks #" + inherited.id());
      }
    }
    for (Element part :
        theirs.select(
            "section.detail[id], section.class-description, section.package-description")) {
      Element own =
          part.hasClass("detail") ? ours.getElementById(part.id()) : ours.selectFirst(".prose");
      boolean isGenerated =
          GENERATED.matcher(part.id()).matches()
              || (theirs.select("h1").text().startsWith("Record") && part.hasClass("detail"));
      if (own != null && !isGenerated) {
        // Javadoc spells out a link's package and its parameters' types, where the comment did not.
        part.select("a[href], code:matchesOwn(^[A-Z]\\w*\\.[\\w.]+$)")
            .forEach(link -> link.text(link.text().replaceAll("\\(.*|\\b(\\w+\\.)+", "")));
        part.select(
                ".block:has(.descfrm-type-label), .block:has(.description-from-type-label), dt:containsOwn(Specified by) + dd, dt:containsOwn(Overrides) + dd, li:has(a[href*=constant-values]), li:has(a[href*=serialized-form])")
            .remove();
        Set<String> words =
            words(part.select("> .block, .deprecation-comment").text() + " " + tags(part));
        words.removeAll(words(Objects.requireNonNullElse(own.closest(".member"), own).text()));
        comments++;
        if (!words.isEmpty()) {
          differences.add(name + "#" + part.id() + " lacks the words " + words);
        }
      }
    }
  }

  private static String tags(Element part) {
    StringBuilder text = new StringBuilder();
    String label = "";
    for (Element line : part.select("dl.notes > *")) {
      label = line.nameIs("dt") ? line.text() : label;

      if (line.nameIs("dd")
          && label.matches("(Type )?Parameters:|Returns:|Since:|Record Components:|Throws:")
          && line.text().contains(label.equals("Throws:") ? " - " : "")) {
        text.append(line.text()).append(' ');
      }
    }
    return text.toString();
  }

  private static Set<String> words(String text) {
    return Pattern.compile("[\\p{L}\\d]+")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static List<String> without(Set<String> some, Set<String> others) {
    return some.stream().filter(one -> !others.contains(one)).toList();
  }
}
