package com.spawnite.wiki.internal.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Code without the comments that mark its lines: Docusaurus' {@code // highlight-next-line} and
 * VitePress' {@code // [!code highlight]}.
 *
 * @param marked the numbers of the marked lines
 * @param removed those of the lines that are shown as removed
 */
record MarkerComments(String code, List<String> marked, List<String> removed) {
  private static final String OPEN = "(?://|#|--|;|\\{?/\\*|<!--) ?";
  private static final String CLOSE = " ?(?:\\*/}?|-->)?\\s*+";
  private static final Pattern OWN_LINE =
      Pattern.compile("\\s*+" + OPEN + "highlight-(next-line|start|end)" + CLOSE);
  private static final Pattern TRAILING =
      Pattern.compile(
          "(?:%s)?\\[!code (highlight|hl|focus|warning|error|\\+\\+|--)(?::(\\d{1,4}))?]%s$"
              .formatted(OPEN, CLOSE));

  static MarkerComments read(String code) {
    if (!code.contains("highlight-") && !code.contains("[!code ")) {
      return new MarkerComments(code, List.of(), List.of());
    }
    StringBuilder kept = new StringBuilder();
    List<String> marked = new ArrayList<>();
    List<String> removed = new ArrayList<>();
    String marker = "end";
    int number = 0;
    for (String line : code.lines().toList()) {
      Matcher own = OWN_LINE.matcher(line);
      if (own.matches()) {
        marker = own.group(1);
        continue;
      }
      String lines = String.valueOf(++number);
      Matcher trailing = TRAILING.matcher(line);
      if (trailing.find()) {
        String count = trailing.group(2);
        (trailing.group(1).equals("--") ? removed : marked)
            .add(count == null ? lines : lines + "-" + (number + Integer.parseInt(count) - 1));
        kept.append(line.substring(0, trailing.start()).stripTrailing());
      } else {
        kept.append(line);
        if (!marker.equals("end")) {
          marked.add(lines);
        }
      }
      kept.append('\n');
      marker = marker.equals("start") ? marker : "end";
    }
    return new MarkerComments(kept.toString(), marked, removed);
  }
}
