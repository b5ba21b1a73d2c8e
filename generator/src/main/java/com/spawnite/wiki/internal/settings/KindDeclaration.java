package com.spawnite.wiki.internal.settings;

import com.spawnite.wiki.internal.expression.Expression;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One kind under {@code kinds}.
 *
 * @param hasSource whether it says where its records are
 * @param onlyDescribes whether it says nothing but how the kind is shown
 * @param hides whether it has a rule that keeps something out of a site
 * @param computed those of its fields that an expression gives
 * @param written its labels and rules, which are worked out anew for each language
 */
public record KindDeclaration(
    String name,
    boolean hasSource,
    boolean onlyDescribes,
    boolean hides,
    Set<String> computed,
    DataNode written) {
  private static final String DESCRIBING =
      "title plural description page image icon columns audience properties groupBy tree cost inline template";
  static final List<String> KEYS =
      Words.list(
          DESCRIBING
              + " from records keys inherit set where fields bodyFormat merge omit parent links");
  static final List<String> FIELDS = Words.list("name title description image body");

  static List<KindDeclaration> read(DataNode kinds) {
    List<KindDeclaration> all = new ArrayList<>();
    for (DataNode kind : kinds.fields()) {
      kind.allowOnly(KEYS);
      kind.get("fields").allowOnly(FIELDS);
      if (kind.key().isBlank() || kind.key().contains(":")) {
        kind.report(
            Code.INVALID_SETTING,
            "\"" + kind.key() + "\" cannot be a kind's name",
            "use a word with no colon, since an entry is written kind:name");
        continue;
      }
      Set<String> computed = new HashSet<>(FIELDS);
      computed.removeIf(
          field -> !Expression.isIn(String.valueOf(kind.get("fields").get(field).value())));
      boolean onlyDescribes = Words.list(DESCRIBING).containsAll(kind.object().keySet());
      all.add(
          new KindDeclaration(
              kind.key(),
              hasAny(kind, "from keys"),
              onlyDescribes,
              hasAny(kind, "audience where omit"),
              computed,
              kind));
    }
    return all;
  }

  private static boolean hasAny(DataNode kind, String keys) {
    return Words.list(keys).stream().anyMatch(key -> kind.get(key).isPresent());
  }
}
