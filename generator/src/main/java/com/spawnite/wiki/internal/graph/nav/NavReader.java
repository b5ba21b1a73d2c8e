package com.spawnite.wiki.internal.graph.nav;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files that hold a source's navigation, and reads them. */
public final class NavReader {
  /** The Markdown files that may hold a sidebar. */
  public static final List<String> LISTS = List.of("SUMMARY.md", "_sidebar.md", "_Sidebar.md");

  private static final List<String> CODE =
      List.of(
          "astro.config.mjs",
          "astro.config.ts",
          ".vitepress/config.js",
          ".vitepress/config.mjs",
          ".vitepress/config.ts",
          ".vitepress/config.mts",
          "sidebars.js",
          "sidebars.ts");

  private final Source source;
  private final FileTree files;
  private final SourcePath top;
  private final Set<SourcePath> listed;
  private final Problems problems;
  private final Map<SourcePath, Nav.Section> sections = new HashMap<>();
  private final Set<SourcePath> used = new HashSet<>();
  private final WithheldPages withheld = new WithheldPages();
  private Nav.Tool tool = Nav.Tool.NONE;

  /** A source's navigation, and the files among its pages that held it, which are not shown. */
  public record Result(Nav nav, Set<SourcePath> files, WithheldPages withheld) {}

  /** Parses one of the source's pages, or gives nothing where that fails. */
  public interface Pages {
    Optional<Page> parse(SourcePath file, Nav.Tool tool);
  }

  private NavReader(Source source, Set<SourcePath> listed, Problems problems) {
    this.source = source;
    this.files = source.files();
    this.top = PagePaths.folder(source);
    this.listed = listed;
    this.problems = problems;
  }

  /** Reads the navigation of the pages and other files that are listed. */
  public static Result read(Source source, Set<SourcePath> listed, Pages pages, Problems problems) {
    Object stored = source.settings().pages().nav();
    return !source.isEditable() && stored != null
        ? new Result(NavData.restore(DataNode.quiet(stored)), Set.of(), new WithheldPages())
        : new NavReader(source, listed, problems).read(pages);
  }

  private Result read(Pages pages) {
    if (listed.contains(top.child("_Sidebar.md")) || listed.contains(top.child("_Footer.md"))) {
      tool = Nav.Tool.GITHUB_WIKI;
    }
    // A GitHub wiki that moved to docsify may have kept its footer.
    tool = listed.contains(top.child("_sidebar.md")) ? Nav.Tool.DOCSIFY : tool;
    readFolders();
    Object own = source.settings().pages().nav();
    // Each is read, since each also tells of the tool, or of a file that is no page.
    Stream.of(NavData.rows(node(own, "nav", SettingsReader.file(files))), mkdocs(), markdown(pages))
        .filter(rows -> !rows.isEmpty())
        .findFirst()
        .ifPresentOrElse(
            rows -> {
              sections.replaceAll(
                  (folder, its) -> new Nav.Section(its.label(), its.position(), List.of()));
              sections.put(SourcePath.ROOT, new Nav.Section(null, null, rows));
            },
            this::reportCode);
    if (tool == Nav.Tool.DOCUSAURUS
        || !nearPages(WithheldPages.configsThatSkipUnderscores()).isEmpty()) {
      withheld.addPartials(List.of("**/_*.{md,mdx}", "**/_*/**/*.{md,mdx}"));
    }
    for (SourcePath file : nearPages(List.of("_config.yml", "_config.yaml"))) {
      if (file.parent().equals(top)) {
        used.add(file);
        DataNode config = data(file);
        withheld.addPartials(List.of("/_*/", "!/_posts/"));
        DataNode collections = config.get("collections");
        for (DataNode collection :
            collections.isObject() ? collections.fields() : List.<DataNode>of()) {
          if (collection.get("output").flag(false)) {
            withheld.addPartials(List.of("!/_" + collection.key() + "/"));
          }
        }
        withheld.addDrafts(config.get("exclude").texts().stream().map(path -> "/" + path).toList());
      }
    }
    return new Result(new Nav(tool, sections), used, withheld);
  }

  private void readFolders() {
    Set<SourcePath> folders = new TreeSet<>();
    for (SourcePath file : listed) {
      SourcePath folder = file.parent();
      while (file.isUnder(top) && folders.add(folder) && !folder.equals(top)) {
        folder = folder.parent();
      }
    }
    for (SourcePath folder : folders) {
      SourcePath key = folder.equals(top) ? SourcePath.ROOT : folder.within(top);
      for (String name : List.of("_category_.json", "_category_.yml", "_category_.yaml")) {
        if (listed.contains(folder.child(name))) {
          tool = Nav.Tool.DOCUSAURUS;
          used.add(folder.child(name));
          sections.put(key, NavData.section(data(folder.child(name)), "label", List.of()));
        }
      }
      for (String name : List.of(".pages", ".nav.yml")) {
        if (files.isFile(folder.child(name))) {
          tool = Nav.Tool.MKDOCS;
          sections.put(key, awesomePages(data(folder.child(name))));
        }
      }
    }
  }

  private static Nav.Section awesomePages(DataNode file) {
    boolean isArranged = !file.get("nav").isPresent() && file.get("arrange").isPresent();
    List<Nav.Row> rows = NavData.rows(file.get(isArranged ? "arrange" : "nav"));
    if (isArranged) {
      rows.add(new Nav.Row(null, Nav.REST, List.of(), file.place()));
    }
    return NavData.section(file, "title", rows);
  }

  private List<Nav.Row> mkdocs() {
    for (SourcePath file : nearPages(List.of("mkdocs.yml", "mkdocs.yaml"))) {
      DataNode config = data(file);
      String docs = Objects.requireNonNullElse(config.get("docs_dir").text(), "docs");
      if (top.equals(file.parent().resolve(docs))) {
        tool = Nav.Tool.MKDOCS;
        withheld.addPartials(config.get("exclude_docs").texts());
        withheld.addDrafts(config.get("draft_docs").texts());
        return NavData.rows(config.get(config.get("nav").isPresent() ? "nav" : "pages"));
      }
    }
    return List.of();
  }

  private List<Nav.Row> markdown(Pages pages) {
    for (String name : LISTS) {
      SourcePath file = top.child(name);
      Page page = listed.contains(file) ? pages.parse(file, tool).orElse(null) : null;
      MarkdownList list = page == null ? null : new MarkdownList(page, files.place(file));
      if (list != null && (name.startsWith("_") || list.isOnlyAList())) {
        used.add(file);
        return list.rows();
      }
    }
    return List.of();
  }

  private void reportCode() {
    if (source.settings().pages().folder() == null) {
      return;
    }
    for (SourcePath file : nearPages(CODE)) {
      String code = TextDecoder.decode(DataFiles.bytes(files, file, source.settings().limits()));
      // Docusaurus starts with a sidebar that it makes from the folders, as we do.
      boolean isByHand =
          file.stem().equals("sidebars")
              ? !code.contains("autogenerated")
              : code.contains("sidebar");
      if (isByHand) {
        problems.add(
            Code.UNSUPPORTED_SYNTAX,
            files.place(file),
            "this sidebar is code, which is not run, so the pages are listed by their folders",
            "write its order and labels under nav: in wiki.yml");
      }
    }
  }

  /** Finds files of these names in the pages' folder and in those above it. */
  private List<SourcePath> nearPages(List<String> names) {
    List<SourcePath> found = new ArrayList<>();
    for (SourcePath folder = top; ; folder = folder.parent()) {
      names.stream().map(folder::child).filter(files::isFile).forEach(found::add);
      if (folder.equals(SourcePath.ROOT)) {
        return found;
      }
    }
  }

  /**
   * Another tool's file fails a build only if it withholds pages, since they can still be listed by
   * their folders.
   */
  private DataNode data(SourcePath file) {
    Limits limits = source.settings().limits();
    Object value = null;
    String text = "";
    try {
      text = TextDecoder.decode(DataFiles.bytes(files, file, limits));
      value =
          file.extension().equals("json")
              ? DataFiles.json(text, files.label(file), limits)
              : DataFiles.frontMatter(text, false, files.label(file), 1, new Problems());
    } catch (ProblemException e) {
      Problem cause = e.problem();
      problems.add(
          text.matches("(?sm).*^(exclude|draft)(_docs)?:.*")
              ? Code.UNCLEAR_HIDING
              : Code.SKIPPED_FILE,
          cause.place(),
          "it is not read: " + cause.message(),
          cause.hint());
    }
    return node(value, "", file);
  }

  private DataNode node(@Nullable Object value, String key, SourcePath file) {
    return DataNode.of(value, key, files.place(file), problems, Code.WRONG_TYPE);
  }
}
