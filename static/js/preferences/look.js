// Shows a theme, felt or card back as soon as it is picked. Its form saves it.

document.addEventListener("change", ({ target }) => {
  if (target.form?.id !== "look-form") return;
  if (target.name === "theme") document.getElementById("light-theme").media = target.dataset.media;
  else document.documentElement.dataset[target.name] = target.value;
});
