"use strict";

// The second half of a double click may land on the next page, where another button is in the same place.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("button")) event.preventDefault();
});
