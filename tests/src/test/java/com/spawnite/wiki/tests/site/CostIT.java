package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cost tree of the fixture {@code workshop}. Every sum was worked out on paper. */
class CostIT extends Reading {
  private static String totals(Page page, String which) {
    return String.join(", ", texts(page, ".cost-" + which + " li").stream().sorted().toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          torch.html?quantity=10                     | Coal ×3, Log ×1  | Plank ×2, Stick ×1, Torch ×2 | ''
          torch.html?quantity=10&get.item:stick=owned | Coal ×3          | Torch ×2                     | ''
          sign.html?quantity=4                       | Log ×4           | Plank ×2, Sign ×2, Stick ×2  | ''
          pick.html?quantity=2                       | Ingot ×6, Log ×1 | Plank ×2                     | Bench
          pick.html?quantity=2&get.item:ingot=recipe:ingot | Ingot ×9, Log ×1 | Ingot ×3, Plank ×2     | Bench
          block.html?quantity=2                      | Ingot ×18        | ''                           | ''
          bread.html?quantity=3                      | Wheat ×3         | Bran ×3                      | Mill
          cake.html                                  | Bucket ×3        | Bucket ×3                    | ''
          gear.html?quantity=5                       | Ingot ×1.5       | ''                           | Mould
          """)
  void sums(String address, String raw, String left, String tools) {
    Page page = open(Sites.WORKSHOP, "item/" + address, WIDE);
    expect(page.locator(".cost-raw")).isVisible();

    assertThat(List.of(totals(page, "raw"), totals(page, "left"), totals(page, "tools")))
        .containsExactly(raw, left, tools);
  }

  @Test
  void aPhoneTypesAndChoosesAndTheAddressKeepsBoth() {
    Page page = open(Sites.WORKSHOP, "item/torch.html", PANEL);
    expect(page.locator(".cost-raw")).isVisible();
    page.getByLabel("Quantity").fill("10");
    page.getByLabel("Ingredient for Torch").press("ArrowUp");
    expect(page.getByLabel("Ingredient for Torch")).isFocused();

    page.reload();

    expect(page, ".cost-raw").hasText("Log ×4");
    expect(page, ".cost-tools").hasText("Furnace");
    expect(page.getByLabel("Quantity")).hasValue("10");
    assertThat(number(page, "document.documentElement.scrollWidth")).isEqualTo(PANEL);
  }
}
