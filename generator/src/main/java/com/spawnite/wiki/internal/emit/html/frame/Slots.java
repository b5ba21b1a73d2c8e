package com.spawnite.wiki.internal.emit.html.frame;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.emit.template.EntryTemplates;
import com.spawnite.wiki.internal.expression.ExpressionException;
import com.spawnite.wiki.internal.expression.Template;
import com.spawnite.wiki.internal.expression.TemplateCompiler;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.view.page.PageInfo;
import com.spawnite.wiki.internal.view.page.Summaries;
import com.spawnite.wiki.problem.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A game's own templates, each shown at a named place of every page. */
public final class Slots {
  private final Wiki wiki;
  private final Map<String, Template> templates = new TreeMap<>();
  private final Map<List<Object>, String> filled = new ConcurrentHashMap<>();

  /** Reads and compiles the files, and reports those that cannot be. */
  public Slots(Wiki wiki, Problems problems) {
    this.wiki = wiki;
    Lazy<TemplateCompiler> compiler = new Lazy<>(() -> new TemplateCompiler(wiki.messages()));
    for (Map.Entry<String, SourcePath> slot : wiki.settings().theme().slots().entrySet()) {
      String text = problems.attempt(() -> TextDecoder.read(wiki.owner().files(), slot.getValue()));
      try {
        if (text != null) {
          templates.put(slot.getKey(), compiler.get().compile(text));
        }
      } catch (ExpressionException e) {
        report(slot.getKey(), "is no valid template", e, problems);
      }
    }
  }

  /** Fills each slot for each page, and reports the first page on which one fails. */
  public void fillAll(List<PageInfo> pages, Function<PageInfo, String> rootOf, Problems problems) {
    Map<String, String> distinct = new HashMap<>();
    for (Map.Entry<String, Template> slot : templates.entrySet()) {
      String name = slot.getKey();
      for (PageInfo page : pages) {
        try {
          if (!name.equals("afterEntry") || page.node() instanceof EntryNode) {
            String html = fill(slot.getValue(), page, rootOf.apply(page));
            filled.put(List.of(name, page.url()), distinct.computeIfAbsent(html, same -> same));
          }
        } catch (ExpressionException e) {
          report(name, "fails on " + page.url(), e, problems);
          break;
        }
      }
    }
  }

  /** Returns what a slot holds on one page; an empty string where the game does not fill it. */
  public String of(String name, PageInfo page) {
    return filled.getOrDefault(List.of(name, page.url()), "");
  }

  /** Returns all that the slots hold on any page. */
  public Set<String> contents() {
    return Set.copyOf(filled.values());
  }

  private String fill(Template template, PageInfo page, String root) {
    Map<String, @Nullable Object> variables = new HashMap<>();
    variables.put("root", root);
    variables.put("site", Map.of("title", wiki.title(), "lang", wiki.language().tag()));
    variables.put("page", Map.of("title", page.title(), "url", page.url().url()));
    if (page.node() instanceof EntryNode entry) {
      variables.put("entry", EntryTemplates.describe(entry, entry.properties()));
    }
    StringBuilder html = new StringBuilder();
    template.render(
        variables,
        new Template.Output() {
          @Override
          public void markup(String text) {
            html.append(text);
          }

          @Override
          public void value(@Nullable Object value) {
            if (value == null) {
              throw new ExpressionException(
                  "it prints a value that is missing",
                  "a slot reads root, site.title, page.title, page.url and entry, which is null on other pages; give what may be missing a default: entry.properties.price | default(0)");
            }
            Html.escape(Summaries.ofValue(wiki.edition().rounded(value)), html);
          }
        });
    // Pages are under each language's root, but the game's files are only under the site's.
    if (wiki.languages().isAtRoot()) {
      return html.toString();
    }
    String asset = "(=\\s*|url\\()[\"']?" + Pattern.quote(root) + "(?=" + SiteLayout.ASSETS + "/)";
    return html.toString().replaceAll(asset, "$0" + wiki.languages().up());
  }

  private void report(String slot, String what, ExpressionException cause, Problems problems) {
    String file =
        wiki.owner().files().label(requireNonNull(wiki.settings().theme().slots().get(slot)));
    String message = "the slot " + slot + " " + what + ": " + cause.getMessage();
    problems.add(Code.INVALID_THEME, new Place(file, cause.line(), 0), message, cause.hint());
  }
}
