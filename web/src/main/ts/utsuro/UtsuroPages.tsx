export function UtsuroPages() {
  return <h1>Utsuro</h1>;
}
