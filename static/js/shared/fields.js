// Whether the reader has changed a field from what the server sent.

export function isEdited(field) {
  if (field.options) return [...field.options].some((option, index) => option.selected !== option.defaultSelected && index > 0);
  if (["checkbox", "radio"].includes(field.type)) return field.checked !== field.defaultChecked;
  return field.type !== "hidden" && "defaultValue" in field && field.value !== field.defaultValue;
}
