export function App() {
  return (
    <main>
      <h1>Scenaloom</h1>
    </main>
  )
}
