package com.spawnite.wiki.internal.emit.html.frame;

import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Resources;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.view.article.Costs;
import com.spawnite.wiki.internal.view.map.StateDiagram;
import com.spawnite.wiki.internal.view.theme.Tokens;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The site's styles and scripts: ours, each joined into one file, then the game's and others'. */
public final class ThemeFiles {
  private static final List<String> STYLES =
      Words.list(
          "base icons layout language sidebar guide search map map-layouts sections entry article values prose code components table overlays print");

  /** In the order in which they run. */
  private static final List<String> SCRIPTS =
      Words.list(
          "core scheme language folds map copy search previews outline tabs code pictures diagrams agent used-by devtools table cost start");

  private static final String STRICT = "\"use strict\";\n";
  private static final Pattern USES = Pattern.compile("(?m)^/[/*] uses: ([a-z, -]+)");

  private ThemeFiles() {}

  public static List<SiteFile> of(Wiki wiki, int previewShards, Problems problems) {
    Tokens tokens = new Tokens(wiki.settings());
    tokens.check(problems);
    Map<String, String> languages = Resources.pairs("theme/languages.properties");
    List<SiteFile> files = new ArrayList<>();
    String kindIcons = Icons.ofKinds(wiki, problems);
    files.add(SiteFile.text(path("site.css"), () -> styles(tokens, kindIcons)));
    files.add(SiteFile.text(path("site.js"), () -> scripts(wiki, previewShards, languages)));
    files.add(SiteFile.text(path("icon.svg"), () -> icon(tokens)));
    addGameSheets(wiki, files, problems);
    files.add(vendor("lucide/LICENSE"));
    files.add(vendor("prism/LICENSE"));
    files.add(vendor("prism/prism-core.min.js"));
    languages.keySet().stream()
        .filter(name -> !name.startsWith("alias."))
        .forEach(name -> files.add(vendor("prism/prism-" + name + ".min.js")));
    files.addAll(FormulaFiles.of(wiki));
    if (!wiki.apiPackages().isEmpty()) {
      files.add(sheet("api"));
    }
    if (!Costs.of(wiki).isEmpty()) {
      files.add(SiteFile.text(path("cost.js"), () -> STRICT + join("cost", List.of("view"), "js")));
      files.add(sheet("cost"));
    }
    if (hasDiagram(wiki)) {
      Supplier<String> script = () -> STRICT + join("drawing", List.of("render"), "js");
      files.add(SiteFile.text(path("drawing.js"), script));
      files.add(vendor("mermaid/LICENSE"));
      files.add(vendor("mermaid/THIRD-PARTY.txt"));
      files.add(vendor("mermaid/mermaid.min.js"));
    }
    files.replaceAll(file -> file.at(wiki.languages().atRoot(file.path())));
    if (!wiki.languages().isAtRoot()) {
      files.add(SiteFile.text(path("language.js"), () -> languageScript(wiki, previewShards)));
    }
    return files;
  }

  /** Returns styles that only some pages load. */
  private static SiteFile sheet(String name) {
    return SiteFile.text(
        path(name + ".css"),
        () -> "@layer spawnite {\n" + join("styles", List.of(name), "css") + "}\n");
  }

  private static String icon(Tokens tokens) {
    return Resources.text("theme/icon.svg").replace("currentColor", tokens.accent().hex());
  }

  private static String languageScript(Wiki wiki, int previewShards) {
    return "window.swLanguage = { ...%s, root: new URL(\"..\", document.currentScript.src).href };\n"
        .formatted(Json.compact(ofLanguage(wiki, previewShards)));
  }

  /** Returns what the scripts must know that differs from one language to the next. */
  private static Map<String, Object> ofLanguage(Wiki wiki, int previewShards) {
    return Plain.whole(
        "messages", wiki.messages().under("script."), "previewShards", previewShards);
  }

  /** Returns where the game's own style sheets go, in order. */
  public static List<OutputPath> sheetsOf(Wiki wiki) {
    return IntStream.rangeClosed(1, wiki.settings().theme().css().size())
        .mapToObj(number -> path("game-" + number + ".css"))
        .toList();
  }

  private static void addGameSheets(Wiki wiki, List<SiteFile> files, Problems problems) {
    Iterator<OutputPath> urls = sheetsOf(wiki).iterator();
    for (SourcePath sheet : wiki.settings().theme().css()) {
      OutputPath url = urls.next();
      String text = problems.attempt(() -> TextDecoder.read(wiki.owner().files(), sheet));
      if (text != null) {
        files.add(SiteFile.text(url, () -> text));
        wiki.assets().useNamedIn(text, new SourcePath(SiteLayout.THEME));
      }
    }
  }

  /** All in one cascade layer, so that any rule of a game's wins over ours. */
  private static String styles(Tokens tokens, String kindIcons) {
    String rules = join("styles", STYLES, "css") + kindIcons;
    StringBuilder out = new StringBuilder("@layer spawnite {\n");
    for (String scheme : Tokens.SCHEMES) {
      StringBuilder values = new StringBuilder(" {\n");
      values.append("color-scheme: " + (scheme.equals("light") ? "light" : "dark") + ";\n");
      tokens.in(scheme).forEach((name, it) -> values.append("--sw-" + name + ": " + it + ";\n"));
      values.append("}\n");
      out.append(":root[data-scheme=\"" + scheme + "\"]" + values);
      out.append("@media " + mediaOf(scheme) + " {\n:root" + values + "}\n");
      if (scheme.equals("light")) {
        out.append("@media print {\n:root:root:root").append(values).append("}\n");
      }
    }
    return out.append(Icons.definedFor(rules)).append(rules).append("}\n").toString();
  }

  /** When a scheme applies until the reader picks one; a later one wins. */
  private static String mediaOf(String scheme) {
    return switch (scheme) {
      case "light" -> "(prefers-color-scheme: light)";
      case "contrast" -> "(prefers-contrast: more)";
      default -> "all";
    };
  }

  private static String scripts(Wiki wiki, int previewShards, Map<String, String> languages) {
    Map<String, Object> site =
        Plain.whole("hostOrigins", wiki.settings().hostOrigins(), "languages", languages);
    site.putAll(ofLanguage(wiki, previewShards));
    String settings = "window.sw = { site: " + Json.compact(site) + " };\n";
    return STRICT + settings + join("scripts", SCRIPTS, "js");
  }

  private static String join(String folder, List<String> names, String extension) {
    Map<String, String> texts = new LinkedHashMap<>();
    names.forEach(name -> collect("theme/" + folder + "/%s." + extension, name, texts));
    return String.join("", texts.values());
  }

  /** Adds a file once, after those that its comment {@code uses: a, b} names. */
  private static void collect(String pathFormat, String name, Map<String, String> texts) {
    String text = Resources.text(pathFormat.formatted(name));
    USES.matcher(text)
        .results()
        .flatMap(uses -> Stream.of(uses.group(1).strip().split(", ")))
        .forEach(used -> collect(pathFormat, used, texts));
    texts.putIfAbsent(name, text.replaceAll("(?m)^ +", ""));
  }

  private static boolean hasDiagram(Wiki wiki) {
    return wiki.pages().stream().anyMatch(page -> page.page().hasDiagram())
        || wiki.entries().stream()
            .anyMatch(entry -> StateDiagram.of(entry, wiki.messages()) != null);
  }

  private static SiteFile vendor(String name) {
    return new SiteFile(path(name), () -> Resources.bytes("theme/vendor/" + name));
  }

  static OutputPath path(String name) {
    return new OutputPath(SiteLayout.THEME + "/" + name);
  }
}
