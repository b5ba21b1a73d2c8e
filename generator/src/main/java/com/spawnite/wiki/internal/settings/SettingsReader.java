package com.spawnite.wiki.internal.settings;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Overlay;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads {@code wiki.yml}. */
public final class SettingsReader {

  static final List<String> KEYS =
      Words.list(
          "title description logo accent siteUrl sourceUrl lang languages messages audience twins preset pages pageEntries engine nav texts textRules kinds relations exclude copy unsafeHtml linkCodeSpans silence limits theme editor devtools base api javaSources versions redirects oldAddresses");
  static final List<String> LIMITS =
      Arrays.stream(Limits.class.getRecordComponents()).map(RecordComponent::getName).toList();
  static final List<String> SCHEMES = List.of("all", "dark", "light", "contrast");
  static final List<String> SLOTS = List.of("head", "header", "footer", "afterEntry");

  private static final SourcePath USUAL_FILE = new SourcePath("wiki.yml");
  private static final SourcePath OTHER_FILE = new SourcePath("wiki.yaml");

  /** Every stage of a build can recurse this deep on a thread with the default stack size. */
  private static final int DEEPEST_DATA = 1000;

  private SettingsReader() {}

  /** Returns the folder's settings file, or the one that it would have. */
  public static SourcePath file(FileTree files) {
    return !files.isFile(USUAL_FILE) && files.isFile(OTHER_FILE) ? OTHER_FILE : USUAL_FILE;
  }

  /** Returns the settings of a game's or an engine's folder; the defaults where it has no file. */
  public static Settings read(FileTree files, Problems problems) {
    return of(parse(files, problems));
  }

  /**
   * Parses a folder's file. Its value is absent where there is none, or where it cannot be read.
   */
  public static DataNode parse(FileTree files, Problems problems) {
    SourcePath file = file(files);
    if (file.equals(USUAL_FILE) && files.isFile(OTHER_FILE)) {
      problems.add(
          Code.SKIPPED_FILE,
          files.place(OTHER_FILE),
          "wiki.yml is read, and this file is not",
          "keep the settings in one of the two");
    }
    try {
      if (files.isFile(file)) {
        return DataFiles.settings(files, file, problems);
      }
      files.reportIfSkipped(USUAL_FILE, problems);
      files.reportIfSkipped(OTHER_FILE, problems);
    } catch (ProblemException e) {
      problems.add(e.problem());
    }
    return DataNode.of(null, "", files.place(file), problems, Code.INVALID_SETTING);
  }

  /**
   * Lays a request's parameters or flags over a file, so that they are checked as its values are.
   */
  public static DataNode overridden(DataNode file, WikiRequest request) {
    // A title that is given here is never an expression.
    String title = request.title() == null ? null : request.title().replace("{{", "{{ '{{' }}");
    Object options =
        Plain.object(
            "title", title,
            "siteUrl", request.siteUrl(),
            "sourceUrl", request.sourceUrl());
    DataNode upper =
        DataNode.of(options, "", Place.of("the options"), new Problems(), Code.INVALID_SETTING);
    return file.with(Overlay.of(upper, file.with(file.object())));
  }

  /** Reads the settings in an object. Each that is absent has its default. */
  public static Settings of(DataNode root) {
    root.allowOnly(KEYS);
    root.get("devtools").allowOnly(List.of("origins"));
    LanguageSettings languages = LanguageSettings.of(root);
    String site = url(root.get("siteUrl"));
    String source = url(root.get("sourceUrl"));
    Map<String, KindDeclaration> kinds = new LinkedHashMap<>();
    KindDeclaration.read(root.get("kinds")).forEach(kind -> kinds.put(kind.name(), kind));
    return new Settings(
        languages.plain(root.get("title")),
        path(root.get("logo")),
        accent(root.get("accent")),
        site == null ? null : site.replaceFirst("/?$", "/"),
        source == null || source.contains("{path}")
            ? source
            : source.replaceFirst("/?$", "/{path}"),
        languages,
        kinds,
        root.get("exclude").texts().stream().map(Glob::new).toList(),
        copies(root.get("copy")),
        root.get("unsafeHtml").flag(false),
        root.get("linkCodeSpans").flag(true),
        silence(root.get("silence")),
        limits(root.get("limits")),
        theme(root.get("theme")),
        root.get("editor").text(),
        origins(root.get("devtools").get("origins")),
        "players".equals(audience(root.get("audience"))),
        root.get("twins").flag(false),
        PageSettings.of(root),
        ApiSettings.of(root.get("api")),
        OldVersion.read(root.get("versions")),
        root.get("oldAddresses").flag(false),
        root);
  }

  static @Nullable String url(DataNode setting) {
    return setting.matching(
        "(?i)https?://[^\\s/?#<>\"]+([/?#][^\\s<>\"]*)?",
        "an http or https address",
        "write it in full: https://example.com/wiki/");
  }

  private static @Nullable String accent(DataNode setting) {
    String hint = "write it in quotes, since # starts a comment: accent: \"#7c5cff\"";
    if (setting.isEmptyKey()) {
      setting.expected("a colour", hint);
    }
    String colour = setting.matching("#?(\\p{XDigit}{3}){1,2}", "a colour", hint);
    if (colour == null) {
      return null;
    }
    String digits = colour.replace("#", "").toLowerCase(Locale.ROOT);
    return "#" + (digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits);
  }

  static @Nullable SourcePath path(DataNode setting) {
    String text = setting.text();
    SourcePath path = text == null || text.contains(":") ? null : SourcePath.ROOT.resolve(text);
    if (text != null && path == null) {
      setting.expected(
          "a file in the game's folder", "copy it there, and give its path from wiki.yml");
    }
    return path;
  }

  private static Set<String> silence(DataNode setting) {
    Map<String, Code> codes = new TreeMap<>();
    for (Code code : Code.values()) {
      codes.put(code.id(), code);
    }
    Set<String> silenced = new TreeSet<>();
    for (DataNode item : setting.items()) {
      String id = item.text();
      if (id == null) {
        continue;
      }
      Code code = codes.get(id);
      if (code == null) {
        item.report(
            Code.UNKNOWN_SETTING,
            "no problem has the code \"" + id + "\"",
            new Nearest(codes.keySet())
                .hint(id, "a problem's code is in brackets after its message"));
      } else if (code.severity() == Severity.ERROR) {
        item.report(
            Code.UNKNOWN_SETTING,
            "\"" + id + "\" is an error, which cannot be silenced",
            "remove it from the list, and correct what it reports");
      } else {
        silenced.add(id);
      }
    }
    return silenced;
  }

  public static Limits limits(DataNode setting) {
    setting.allowOnly(LIMITS);
    Limits usual = Limits.DEFAULT;
    return new Limits(
        limit(setting.get("pageMegabytes"), usual.pageMegabytes()),
        limit(setting.get("pageDepth"), usual.pageDepth()),
        limit(setting.get("dataMegabytes"), usual.dataMegabytes()),
        dataDepth(setting.get("dataDepth")),
        limit(setting.get("yamlAliases"), usual.yamlAliases()),
        limit(setting.get("entries"), usual.entries()),
        limit(setting.get("bundleMegabytes"), usual.bundleMegabytes()));
  }

  private static int dataDepth(DataNode setting) {
    int depth = limit(setting, Limits.DEFAULT.dataDepth());
    if (depth > DEEPEST_DATA) {
      setting.expected(DEEPEST_DATA + " at most", "flatten values that nest deeper than that");
    }
    return Math.min(depth, DEEPEST_DATA);
  }

  private static int limit(DataNode setting, int usual) {
    String digits =
        setting.matching("[1-9][\\d_]{0,17}", "a whole number above 0", "the default is " + usual);
    return digits == null
        ? usual
        : (int) Math.min(Integer.MAX_VALUE, Long.parseLong(digits.replace("_", "")));
  }

  private static Settings.Theme theme(DataNode setting) {
    setting.allowOnly(List.of("tokens", "css", "slots"));
    Map<String, Map<String, Settings.Token>> tokens = new LinkedHashMap<>();
    for (DataNode field : setting.get("tokens").fields()) {
      if (!SCHEMES.contains(field.key()) && !(field.value() instanceof Map<?, ?>)) {
        addToken(field, tokens.computeIfAbsent("all", scheme -> new LinkedHashMap<>()));
      } else if (field.isOneOf(SCHEMES)) {
        for (DataNode token : field.fields()) {
          addToken(token, tokens.computeIfAbsent(field.key(), scheme -> new LinkedHashMap<>()));
        }
      }
    }
    Map<String, SourcePath> slots = new LinkedHashMap<>();
    for (DataNode slot : setting.get("slots").fields()) {
      SourcePath path = slot.isOneOf(SLOTS) ? path(slot) : null;
      if (path != null) {
        slots.put(slot.key(), path);
      }
    }
    List<SourcePath> css =
        setting.get("css").items().stream()
            .map(SettingsReader::path)
            .filter(Objects::nonNull)
            .toList();
    return new Settings.Theme(tokens, css, slots);
  }

  private static void addToken(DataNode token, Map<String, Settings.Token> tokens) {
    String value = token.text();
    if (value != null) {
      tokens.put(token.key(), new Settings.Token(value, token.place()));
    } else if (!token.isPresent()) {
      token.expected("a CSS value", "put a colour in quotes, since # starts a comment");
    }
  }

  private static List<String> origins(DataNode setting) {
    List<String> origins = new ArrayList<>();
    for (DataNode item : setting.items()) {
      String origin =
          item.matching(
              "(?i)https?://([a-z0-9.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?/?",
              "an origin",
              "write a scheme, a host and a port only: http://localhost:5173");
      if (origin != null) {
        origins.add(origin.toLowerCase(Locale.ROOT).replaceFirst("/$", ""));
      }
    }
    return origins;
  }

  /** Returns where a fault in a folder's settings is reported. */
  public static Place place(FileTree files) {
    return files.place(file(files));
  }

  /** Reads an {@code audience}, and reports one that is left blank or is neither of the two. */
  public static @Nullable String audience(DataNode setting) {
    if (setting.isEmptyKey() || (setting.value() instanceof String text && text.isBlank())) {
      setting.expected("players or developers");
    }
    return setting.matching("players|developers", "players or developers", "write one of the two");
  }

  private static List<Settings.Copy> copies(DataNode setting) {
    List<Settings.Copy> copies = new ArrayList<>();
    for (DataNode line : setting.fields()) {
      SourcePath from = path(line.with(line.key()));
      String written =
          line.requiredText("give its address in the site, as in wiki/downloads: assets/downloads");
      SourcePath to = written == null ? null : SourcePath.ROOT.resolve(written);
      if (written != null
          && (to == null
              || !to.names().stream()
                  .allMatch(name -> SafeNames.isPortable(name) && !name.startsWith(".")))) {
        line.expected(
            "a path inside the site",
            "write one such as assets/downloads, in which no name starts with a dot");
      } else if (from != null && to != null) {
        copies.add(new Settings.Copy(from, to, line.place()));
      }
    }
    return copies;
  }
}
