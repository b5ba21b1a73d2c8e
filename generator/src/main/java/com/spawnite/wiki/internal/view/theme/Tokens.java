package com.spawnite.wiki.internal.view.theme;

import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Resources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The value of each design token in each colour scheme, with a game's changes. */
public final class Tokens {
  public static final List<String> SCHEMES = List.of("dark", "light", "contrast");

  private static final String ALL = "all";
  private static final String ACCENT = "accent";

  /** What would end a declaration or a rule, or swallow those after it. */
  private static final Pattern NOT_ONE_VALUE = Pattern.compile("[;{}\\\\\\p{Cntrl}]|/\\*");

  private final Map<String, String> defaults = Resources.pairs("theme/tokens.properties");
  private final Map<String, Map<String, Settings.Token>> overrides;
  private final Colour accent;

  public Tokens(Settings settings) {
    overrides = settings.theme().tokens();
    Colour given = Colour.parse(settings.accent());
    accent = given != null ? given : Objects.requireNonNull(Colour.parse(defaults.get(ACCENT)));
  }

  /** Returns the accent as it was given, before any scheme adjusts it. */
  public Colour accent() {
    return accent;
  }

  /** Returns every token of one scheme, by name. */
  public Map<String, String> in(String scheme) {
    Map<String, String> changed = new TreeMap<>();
    for (String group : List.of(ALL, scheme)) {
      overrides
          .getOrDefault(group, Map.of())
          .forEach((name, token) -> changed.put(name, token.value()));
    }
    Map<String, String> values = defaultsIn(scheme);
    Colour own = Colour.parse(changed.get(ACCENT));
    Colour background = colour("background", changed, values);
    Colour raised = colour("surface-raised", changed, values);
    double ratio = scheme.equals("contrast") ? 7 : 4.6;
    deriveAccents(values, own == null ? accent : own, background, raised, ratio);
    changed.keySet().retainAll(values.keySet());
    values.putAll(changed);
    return values;
  }

  /** Reports each override that names no token, or is not one CSS value. */
  public void check(Problems problems) {
    if (overrides.isEmpty()) {
      return;
    }
    Set<String> known = in(SCHEMES.get(0)).keySet();
    for (Map<String, Settings.Token> changed : overrides.values()) {
      changed.forEach(
          (name, token) -> {
            if (!known.contains(name)) {
              problems.add(
                  Code.UNKNOWN_SETTING,
                  token.place(),
                  "the theme has no token \"" + name + "\"",
                  new Nearest(known).hint(name, "use one of " + String.join(", ", known)));
            } else if (NOT_ONE_VALUE.matcher(token.value()).find()) {
              problems.add(
                  Code.INVALID_THEME,
                  token.place(),
                  "the token \"" + name + "\" is not one CSS value",
                  "write a value such as \"#1a1b26\", in quotes; put rules in a file under theme.css");
            }
          });
    }
  }

  private Map<String, String> defaultsIn(String scheme) {
    Map<String, String> values = new LinkedHashMap<>();
    defaults.forEach(
        (key, value) -> {
          int dot = key.indexOf('.');
          if (dot < 0 || key.startsWith(scheme + ".")) {
            values.put(key.substring(dot + 1), value);
          }
        });
    return values;
  }

  private static Colour colour(String name, Map<String, String> changed, Map<String, String> base) {
    Colour own = Colour.parse(changed.get(name));
    return own != null ? own : Objects.requireNonNull(Colour.parse(base.get(name)));
  }

  /** Any accent must serve as an outline, as a fill under text, and as the colour of links. */
  private static void deriveAccents(
      Map<String, String> values, Colour given, Colour background, Colour raised, double ratio) {
    Colour outline = given.readableOn(background, ratio - 1.5);
    // A fill has that outline around it, so it can keep a bright colour on a light page.
    Colour fill = given.readableOn(background, ratio - 3);
    Colour soft = background.mix(fill, 0.14);
    values.put(ACCENT, outline.hex());
    values.put("accent-fill", fill.hex());
    values.put("accent-soft", soft.hex());
    boolean isDark = background.ink().equals(Colour.WHITE);
    double forText = isDark ? ratio + 2 : ratio;
    values.put("accent-text", given.readableOn(raised, forText).readableOn(soft, forText).hex());
    values.put("on-accent", fill.ink().hex());
  }
}
